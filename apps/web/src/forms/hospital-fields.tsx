import type { HospitalSuggestion } from '@veersetu/contracts/calls/centres';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { parsePincode } from '@veersetu/domain/input/pincode';
import { useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useCall } from '../api/use-call';
import { Button } from '../ui/button';
import { SuggestingField } from './suggesting-field';
import { TextField } from './text-field';
import { TownField } from './town-field';
import { usePlaceFollowing } from './use-place-following';
import { useSettled } from './use-settled';

const MIN_LETTERS = 2;

interface Props {
  names: { hospital: string; pincode: string; city: string };
  /** The city is not asked, and neither is the place of a hospital that was picked. */
  short?: boolean;
  /** It is filled in for a caller. */
  remote?: boolean;
}

/** A hospital and where it is. Any name may be typed, and picking a listed one answers both. */
export function HospitalFields({ names, short, remote }: Props): ReactNode {
  const { t } = useTranslation(['common', 'places']);
  const { setValue, clearErrors } = useFormContext();
  const [typing, setTyping] = useState(false);
  const [picked, setPicked] = useState<HospitalSuggestion>();
  const [changing, setChanging] = useState(false);
  const [typed, pin] = useWatch({ name: [names.hospital, names.pincode] }) as (
    string | undefined
  )[];
  const place = usePlaceFollowing(names);
  const q = useSettled(typed?.trim() ?? '');
  const { data } = useCall(
    'suggestHospitals',
    typing && q.length >= MIN_LETTERS ? { q, pinCode: parsePincode(pin ?? '') } : undefined,
    { lasting: true, keepPrevious: true },
  );

  function fill(values: Partial<Record<keyof Props['names'], string>>): void {
    for (const part of ['hospital', 'pincode', 'city'] as const) {
      if (values[part] === undefined) continue;
      setValue(names[part], values[part], { shouldDirty: true });
      clearErrors(names[part]);
    }
  }

  function pick(hospital: HospitalSuggestion): void {
    // A centre that is listed with no pincode leaves its town to be picked, not the last one's pincode.
    fill({
      hospital: hospital.name,
      pincode: hospital.pinCode ?? hospital.city,
      city: hospital.city,
    });
    setPicked(hospital);
    setTyping(false);
    setChanging(false);
  }

  const isPlaced = short && !changing && picked && picked.name === typed && picked.pinCode === pin;
  return (
    <>
      <SuggestingField
        name={names.hospital}
        label={t('fields.hospital')}
        hint={t('form.hospitalHint')}
        maxLength={MAX_LENGTH.hospital}
        onInput={() => setTyping(true)}
        listLabel={t('form.suggestions')}
        suggestions={(data?.items ?? []).map((hospital) => ({
          title: hospital.name,
          detail: [hospital.city, hospital.pinCode].filter(Boolean).join(' '),
          pick: () => pick(hospital),
        }))}
      >
        {isPlaced && (
          <p className="field-hint" role="status">
            {`${[picked.city, picked.state].filter(Boolean).join(', ')} ${pin} `}
            <Button variant="quiet" size="small" onClick={() => setChanging(true)}>
              {t('places:change')}
            </Button>
          </p>
        )}
      </SuggestingField>
      {!isPlaced && (
        <TownField
          name={names.pincode}
          place={place}
          autoFocus={changing}
          remote={remote}
          onFound={({ pinCode, city }) => fill({ pincode: pinCode, city })}
        />
      )}
      {!short && (
        <TextField
          name={names.city}
          label={t('fields.city')}
          autoComplete="off"
          maxLength={MAX_LENGTH.place}
        />
      )}
    </>
  );
}
