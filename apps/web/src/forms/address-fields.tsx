import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import type { ReactNode } from 'react';
import { PlaceFields } from './place-fields';
import { TextField } from './text-field';

const PLACE = { pincode: 'pin', city: 'city', state: 'state' };

/** A full address, under the names that the registrations and the issue report give its parts. */
export function AddressFields({ label }: { label: string }): ReactNode {
  return (
    <>
      <TextField name="place" label={label} autoComplete="off" maxLength={MAX_LENGTH.address} />
      <PlaceFields names={PLACE} />
    </>
  );
}
