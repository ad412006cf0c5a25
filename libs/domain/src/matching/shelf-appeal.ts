import { missingPledges, type Progress } from '../requests/progress.js';
import { DAY } from '../time/durations.js';
import type { DonorSource } from './choose-wave.js';
import { ALERT_CAP } from './limits.js';
import type { Prior } from './prior.js';
import type { Candidate } from './ranking.js';
import { yesesWanted, type Search } from './wave-size.js';

// A blood centre's appeal for its shelf has no patient, so it takes only what patients leave.

/** An appeal asks only donors who have had fewer alerts than this in the week. */
export const SHELF_FEWER_ALERTS_THAN = ALERT_CAP.alerts - 1;

/** Whoever gives for a shelf then rests for months, which a district that is short of them cannot afford. */
export const SHORTAGE_LASTS = 30 * DAY;

/** A patient's open request in the appeal's district, which the appeal's donors could serve. */
export interface PatientNearby extends Progress {
  poolExhausted: boolean;
  nextWaveAt: Date | null;
}

export interface ShelfDistrict {
  /** From `scarcityIn`, over the patients' requests alone. */
  scarcity: number;
  patients: readonly PatientNearby[];
  /** Such a request, due within `SHORTAGE_LASTS`, ran out of donors and expired. */
  hadShortage: boolean;
}

/** It lacks donors, and either has its turn to choose them now or has nobody left to ask. */
const goesFirst = (patient: PatientNearby, now: Date): boolean =>
  missingPledges(patient) > 0 &&
  (patient.poolExhausted || (patient.nextWaveAt !== null && patient.nextWaveAt <= now));

/** The yeses that an appeal's next wave should bring. It has no standby, and no hurry at its end. */
export function shelfYesesWanted(
  appeal: Search,
  prior: Prior,
  { scarcity, patients, hadShortage }: ShelfDistrict,
  now: Date,
): number {
  if (appeal.neededBy <= now || missingPledges(appeal) === 0) return 0;
  if (hadShortage || patients.some((patient) => goesFirst(patient, now))) return 0;
  return (1 - scarcity) * Math.min(yesesWanted(appeal, prior, 0, now), missingPledges(appeal));
}

/** Whatever `chooseWave` asks for, even in a small neighbourhood, nobody's last alert is used. */
export const sparingLastAlerts =
  <C extends Candidate>(source: DonorSource<C>): DonorSource<C> =>
  (query) =>
    source({ ...query, fewerAlertsThan: Math.min(query.fewerAlertsThan, SHELF_FEWER_ALERTS_THAN) });
