import { MAX_UNITS } from '@veersetu/domain/requests/limits';
import { badField } from '@veersetu/platform/calls/problem';

/** More than a family may ask for needs an organization's word. What is already asked for may stay. */
export function checkUnits(units: number | undefined, forOrganization: boolean, asked = 0): void {
  if (!forOrganization && (units ?? 0) > Math.max(MAX_UNITS, asked))
    throw badField('bloodUnit', 'units');
}
