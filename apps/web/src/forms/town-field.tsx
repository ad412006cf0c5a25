import type { PlaceSuggestion } from '@veersetu/contracts/calls/centres';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { parsePincode } from '@veersetu/domain/input/pincode';
import { SECOND } from '@veersetu/domain/time/durations';
import { LocateFixed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ask } from '../api/send';
import { useCall } from '../api/use-call';
import { Button } from '../ui/button';
import { reasonText } from './checks';
import { SuggestingField } from './suggesting-field';
import { useSettled } from './use-settled';

const LOCATE_WITHIN = 15 * SECOND;
const hasLetters = (typed: string): boolean => /\p{L}.*[\p{L}\p{M}]/u.test(typed);

/** About a kilometre is enough for a pincode, so no more than that leaves the phone. */
async function findWhereIAm(): Promise<PlaceSuggestion | undefined> {
  const { coords } = await new Promise<GeolocationPosition>((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(resolve, reject, { timeout: LOCATE_WITHIN }),
  );
  const point = { lat: coords.latitude.toFixed(2), lon: coords.longitude.toFixed(2) };
  return (await ask('findPlaces', point)).items[0];
}

const isRefusal = (error: unknown): boolean =>
  error instanceof GeolocationPositionError && error.code === error.PERMISSION_DENIED;

interface Props {
  name: string;
  /** Where the pincode in the field is. */
  place: { name: string; city: string; state: string } | undefined;
  autoFocus?: boolean;
  /** Whoever fills it in is not at the hospital, so their own location is not offered. */
  remote?: boolean;
  onFound: (place: PlaceSuggestion) => void;
}

/** Holds a hospital's pincode, which may be typed, or found from a town or the phone's location. */
export function TownField({ name, place, autoFocus, remote, onFound }: Props): ReactNode {
  const { t } = useTranslation('places');
  const [locating, setLocating] = useState<'busy' | 'refused' | 'failed'>();
  const typed = (useWatch({ name }) as string | undefined) ?? '';
  const q = useSettled(typed.trim());
  const { data, failure } = useCall(
    'findPlaces',
    hasLetters(typed) && hasLetters(q) ? { q } : undefined,
    { lasting: true, keepPrevious: true },
  );

  async function locate(): Promise<void> {
    setLocating('busy');
    try {
      const found = await findWhereIAm();
      if (found) onFound(found);
      setLocating(found ? undefined : 'failed');
    } catch (error) {
      setLocating(isRefusal(error) ? 'refused' : 'failed');
    }
  }

  function status(): string | undefined {
    if (locating && locating !== 'busy') return t(locating);
    if (place) return [...new Set([place.name, place.city, place.state])].join(', ');
    if (failure) return t('offline');
    return data?.items.length === 0 ? t('none') : undefined;
  }

  return (
    <SuggestingField
      name={name}
      label={t('label')}
      hint={t('hint')}
      maxLength={MAX_LENGTH.place}
      autoFocus={autoFocus}
      check={(value) => {
        if (parsePincode(value)) return undefined;
        return hasLetters(value) ? t('pick') : reasonText('pincode');
      }}
      onInput={() => setLocating(undefined)}
      listLabel={t('suggestions')}
      suggestions={(data?.items ?? []).map((found) => ({
        title: found.name,
        detail: `${[...new Set([found.city, found.state])].join(', ')} ${found.pinCode}`,
        pick: () => onFound(found),
      }))}
    >
      <p className="field-hint" role="status">
        {status()}
      </p>
      <div hidden={remote}>
        <Button
          variant="secondary"
          size="small"
          icon={LocateFixed}
          busy={locating === 'busy'}
          onClick={() => void locate()}
        >
          {t('locate')}
        </Button>
      </div>
    </SuggestingField>
  );
}
