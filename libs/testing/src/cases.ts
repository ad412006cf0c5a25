import type { Input } from '@veersetu/contracts/calls';
import { DAY, HOUR } from '@veersetu/domain/time/durations';

/** Too recent for retention, whose work would be timed along with a benchmark's. */
const HISTORY = 28 * DAY;
const GROUPS = ['B+', 'O+', 'A+', 'AB-'] as const;
const NAMES = 'Asha Imran Kavya Joseph Meera Rahul Farida Vivek Pooja Sourav'.split(' ');

/** Made-up cases for `addGeneratedCases`, over four weeks. The first `open` of them are still open. */
export function someCases(
  owner: string,
  count: number,
  open = count,
): Input<'addGeneratedCases'>['cases'] {
  const hoursFromNow = (hours: number): string => new Date(Date.now() + hours * HOUR).toISOString();
  const endedHour = (n: number): number => ((open - n) / count) * (HISTORY / HOUR);
  return Array.from({ length: count }, (_, n) => ({
    ...{ owner, component: 'DRC', units: 2, city: 'Pune', pincode: '411001' },
    patientName: `${NAMES[n % NAMES.length]} Patient${n}x`,
    bloodGroup: GROUPS[n % GROUPS.length] ?? 'B+',
    hospital: `${NAMES[(n * 3) % NAMES.length]} Memorial Hospital`,
    createdAt: hoursFromNow(n < open ? -1 : endedHour(n) - 3),
    neededBy: hoursFromNow(n < open ? 2 + n : endedHour(n)),
    closed:
      n < open
        ? undefined
        : { at: hoursFromNow(endedHour(n)), reason: n % 3 ? 'ourDonor' : 'stock' },
  }));
}
