import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { parsePincode } from '@veersetu/domain/input/pincode';
import { useEffect, useRef, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useCall } from '../api/use-call';
import { checkPincode } from './checks';
import { TextField } from './text-field';

interface Props {
  /** The call's names for these fields. With `state`, the state is asked and filled too. */
  names: { pincode: string; city: string; state?: string };
  pincodeLabel?: string;
  pincodeHint?: string;
  /** The place is the member's own, so the browser may offer what it knows. */
  own?: boolean;
}

/**
 * Fills a field from the directory while it is empty. It also follows a pincode that the person
 * retypes, unless they typed this field too.
 */
function useSuggestion(
  name: string | undefined,
  suggestion: string | undefined,
  pincodeName: string,
): void {
  const { getValues, setValue, clearErrors, subscribe } = useFormContext();
  const typed = useRef(new Set<string>());
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback({ name: changed, type }) {
          if (changed && type === 'change') typed.current.add(changed);
          // A hospital that is picked brings its own pincode and city.
          else if (changed === pincodeName && !type) typed.current.clear();
        },
      }),
    [subscribe, pincodeName],
  );
  useEffect(() => {
    if (!name || !suggestion) return;
    if (!getValues(name) || (typed.current.has(pincodeName) && !typed.current.has(name))) {
      setValue(name, suggestion, { shouldDirty: true });
      clearErrors(name);
    }
  }, [name, suggestion, pincodeName, getValues, setValue, clearErrors]);
}

export function PlaceFields({ names, pincodeLabel, pincodeHint, own }: Props): ReactNode {
  const { t } = useTranslation();
  const pinCode = parsePincode((useWatch({ name: names.pincode }) as string | undefined) ?? '');
  const place = useCall('getPlace', pinCode ? { pinCode } : undefined, { lasting: true }).data
    ?.place;
  useSuggestion(names.city, place?.city, names.pincode);
  useSuggestion(names.state, place?.state, names.pincode);

  return (
    <>
      <TextField
        name={names.pincode}
        label={pincodeLabel ?? t('fields.pincode')}
        hint={pincodeHint}
        inputMode="numeric"
        autoComplete={own ? 'postal-code' : 'off'}
        className="input-short"
        check={checkPincode}
      >
        <p className="field-hint" role="status">
          {place && `${place.name}, ${place.state}`}
        </p>
      </TextField>
      <TextField
        name={names.city}
        label={t('fields.city')}
        autoComplete={own ? 'address-level2' : 'off'}
        maxLength={MAX_LENGTH.place}
      />
      {names.state && (
        <TextField
          name={names.state}
          label={t('fields.state')}
          autoComplete={own ? 'address-level1' : 'off'}
          maxLength={MAX_LENGTH.place}
        />
      )}
    </>
  );
}
