import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { TextField, type TextFieldProps } from './text-field';

const MAX_SUGGESTIONS = 5;
const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

export interface Suggestion {
  title: string;
  detail: string;
  pick: () => void;
}

type Props = TextFieldProps & { listLabel: string; suggestions: Suggestion[] };

/** A text field with a list under it, from which a tap or the arrow keys and Enter pick. */
export function SuggestingField(props: Props): ReactNode {
  const { listLabel, suggestions, onInput, children, ...field } = props;
  const listId = useId();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const shown = open ? suggestions.slice(0, MAX_SUGGESTIONS) : [];

  function choose({ pick }: Suggestion): void {
    pick();
    setOpen(false);
    setActive(-1);
  }

  function steer(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const chosen = shown[active];
    if (shown.length === 0) return;
    if (step) setActive((Math.max(active, step < 0 ? 0 : -1) + step + shown.length) % shown.length);
    else if (event.key === 'Enter' && chosen) choose(chosen);
    else if (event.key === 'Escape' || event.key === 'Enter') setOpen(false);
    else return;
    event.preventDefault();
  }

  return (
    <TextField
      {...field}
      autoComplete="off"
      role="combobox"
      aria-autocomplete="list"
      aria-controls={listId}
      aria-expanded={shown.length > 0}
      aria-activedescendant={shown[active] && `${listId}-${active}`}
      onInput={(event) => {
        setOpen(true);
        setActive(-1);
        onInput?.(event);
      }}
      onFocus={() => setOpen(true)}
      onBlur={() => setOpen(false)}
      onKeyDown={steer}
    >
      <div className="suggestions">
        <ul id={listId} role="listbox" aria-label={listLabel} hidden={!shown.length}>
          {shown.map((suggestion, index) => (
            <li
              key={index}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === active}
              // Keeps the focus in the input, whose blur would close the list before the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(suggestion)}
            >
              {suggestion.title}
              <small>{suggestion.detail}</small>
            </li>
          ))}
        </ul>
      </div>
      {children}
    </TextField>
  );
}
