import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { checkPincode } from './checks';
import { TextField } from './text-field';
import { usePlaceFollowing, type PlaceNames } from './use-place-following';

interface Props {
  /** With `state`, the state is asked and filled too. */
  names: PlaceNames;
  pincodeHint?: string;
  /** The place is the member's own, so the browser may offer what it knows. */
  own?: boolean;
}

export function PlaceFields({ names, pincodeHint, own }: Props): ReactNode {
  const { t } = useTranslation();
  const place = usePlaceFollowing(names);

  return (
    <>
      <TextField
        name={names.pincode}
        label={t('fields.pincode')}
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
