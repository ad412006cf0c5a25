import { parsePincode } from '@veersetu/domain/input/pincode';
import { useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Answer } from '../api/call-types';
import { useCall } from '../api/use-call';

/** The call's names for these fields. */
export interface PlaceNames {
  pincode: string;
  city: string;
  state?: string;
}

/** Makes the city and the state follow the pincode, unless the person typed them. Answers its place. */
export function usePlaceFollowing({
  pincode,
  city,
  state,
}: PlaceNames): NonNullable<Answer<'getPlace'>['place']> | undefined {
  const { getValues, setValue, clearErrors, subscribe } = useFormContext();
  const inField = (useWatch({ name: pincode }) as string | undefined) ?? '';
  const pinCode = parsePincode(inField);
  const { data } = useCall('getPlace', pinCode ? { pinCode } : undefined, { lasting: true });
  const place = data?.place ?? undefined;
  const typed = useRef(new Set<string>());

  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback({ name: changed, type }) {
          if (changed && type === 'change') typed.current.add(changed);
          // A hospital or a town that is picked brings its own city.
          else if (changed === pincode && !type) typed.current.clear();
        },
      }),
    [subscribe, pincode],
  );

  useEffect(() => {
    const follow = (name: string | undefined, listed = ''): void => {
      if (!name) return;
      const isOutdated = typed.current.has(pincode) && !typed.current.has(name);
      if (isOutdated || (listed && !getValues(name))) setValue(name, listed, { shouldDirty: true });
      if (listed) clearErrors(name);
    };
    follow(city, place?.city);
    follow(state, place?.state);
  }, [inField, place, pincode, city, state, getValues, setValue, clearErrors]);

  return place;
}
