import type { CentreView } from '@veersetu/contracts/calls/centres';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { parsePincode } from '@veersetu/domain/input/pincode';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useCall } from '../api/use-call';
import { TextField } from './text-field';
import { useSettled } from './use-settled';

const MIN_LETTERS = 2;
const MAX_SUGGESTIONS = 5;
const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

interface Props {
  names: { hospital: string; pincode: string; city: string };
  label?: string;
}

/** Any name may be typed. Picking a listed one also fills in its pincode and city. */
export function HospitalField({ names, label }: Props): ReactNode {
  const { t } = useTranslation();
  const { setValue, clearErrors } = useFormContext();
  const listId = useId();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const [typed, pin] = useWatch({ name: [names.hospital, names.pincode] }) as (
    string | undefined
  )[];
  const q = useSettled(typed?.trim() ?? '');
  const { data } = useCall(
    'suggestHospitals',
    open && q.length >= MIN_LETTERS ? { q, pinCode: parsePincode(pin ?? '') } : undefined,
    { lasting: true, keepPrevious: true },
  );
  const centres = data?.items.slice(0, MAX_SUGGESTIONS) ?? [];

  function pick(centre: CentreView): void {
    const known = { hospital: centre.name, pincode: centre.pinCode, city: centre.city };
    for (const part of ['hospital', 'pincode', 'city'] as const) {
      if (!known[part]) continue;
      setValue(names[part], known[part], { shouldDirty: true });
      clearErrors(names[part]);
    }
    setOpen(false);
  }

  function steer(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const chosen = centres[active];
    if (centres.length === 0) return;
    if (step)
      setActive((Math.max(active, step < 0 ? 0 : -1) + step + centres.length) % centres.length);
    else if (event.key === 'Enter' && chosen) pick(chosen);
    else if (event.key === 'Escape' || event.key === 'Enter') setOpen(false);
    else return;
    event.preventDefault();
  }

  return (
    <TextField
      name={names.hospital}
      label={label ?? t('fields.hospital')}
      hint={t('form.hospitalHint')}
      maxLength={MAX_LENGTH.hospital}
      autoComplete="off"
      role="combobox"
      aria-autocomplete="list"
      aria-controls={listId}
      aria-expanded={centres.length > 0}
      aria-activedescendant={centres[active] && `${listId}-${active}`}
      onInput={() => {
        setOpen(true);
        setActive(-1);
      }}
      onBlur={() => setOpen(false)}
      onKeyDown={steer}
    >
      <div className="suggestions">
        <ul id={listId} role="listbox" aria-label={t('form.suggestions')} hidden={!centres.length}>
          {centres.map((centre, index) => (
            <li
              key={centre.id}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === active}
              // Keeps the focus in the input, whose blur would close the list before the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => pick(centre)}
            >
              {centre.name}
              <small>{[centre.city, centre.pinCode].filter(Boolean).join(' ')}</small>
            </li>
          ))}
        </ul>
      </div>
    </TextField>
  );
}
