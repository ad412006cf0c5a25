import { nameKey } from '../people/names.js';
import type { Day } from '../time/days.js';

/**
 * Two requests are for one patient if they share a key, that is, two of name, date of birth and
 * phone. One alone would not do: names repeat, and one phone may serve a whole family.
 */
export function patientKeys(patient: {
  name: string;
  birthDay: Day;
  estimated?: boolean;
  phone: string;
}): string[] {
  const { birthDay, phone } = patient;
  const name = nameKey(patient.name);
  // An estimate says only on which day the request was filed.
  if (patient.estimated) return [`${name} ${phone}`];
  return [`${name} ${birthDay}`, `${name} ${phone}`, `${birthDay} ${phone}`];
}
