import type { BloodGroup } from '../blood/groups.js';
import { comparable } from '../input/text.js';
import { figuresOf, median, sumOf, type Measured } from '../requests/figures.js';
import { unitsGiven } from '../requests/progress.js';
import { addDays, dayOf, type Day } from '../time/days.js';
import { elapsed, MINUTE } from '../time/durations.js';
import { CLOSING_REASONS, type ClosingReason } from './closing-reasons.js';

export const DEFAULT_REPORT_DAYS = 30;
/** A longer report is charted by month. */
const MOST_DAYS_CHARTED = 62;

/** How a request stands or ended: its closing reason, where it has one. */
export const CASE_OUTCOMES = [...CLOSING_REASONS, 'cancelled', 'expired', 'open'] as const;
export type CaseOutcome = (typeof CASE_OUTCOMES)[number];

export interface Reported extends Measured {
  endedAt: Date | null;
  closingReason?: ClosingReason | null;
  bloodGroup: BloodGroup;
  hospital: string;
  city: string;
}

interface Totals {
  requests: number;
  unitsAsked: number;
  unitsGiven: number;
}

export interface CaseReport extends Totals {
  /** Medians, or null where no request has such a time. */
  times: Record<'minutesToFirstPledge' | 'minutesToClose', number | null>;
  closingReasons: (Totals & { reason: CaseOutcome })[];
  groups: (Totals & { bloodGroup: BloodGroup })[];
  hospitals: (Totals & { name: string; city: string })[];
  period: 'day' | 'month';
  periods: (Totals & { from: Day })[];
}

const totalsOf = (requests: readonly Reported[]): Totals => ({
  requests: requests.length,
  unitsAsked: sumOf(requests, ({ units }) => units),
  unitsGiven: sumOf(requests, unitsGiven),
});

const outcomeOf = ({ status, closingReason }: Reported): CaseOutcome =>
  status === 'fulfilled' ? 'ourDonor' : (closingReason ?? status);

/** One row for each value of `keyOf`, the most requests first, named after its first request. */
function breakDown<Name>(
  requests: readonly Reported[],
  keyOf: (request: Reported) => string,
  nameOf: (request: Reported) => Name,
): (Totals & Name)[] {
  return [...Map.groupBy(requests, keyOf).values()]
    .flatMap((group) =>
      group.slice(0, 1).map((first) => ({ ...nameOf(first), ...totalsOf(group) })),
    )
    .sort((one, other) => other.requests - one.requests);
}

function periodsOf(
  requests: readonly Reported[],
  from: Day,
  to: Day,
): Pick<CaseReport, 'period' | 'periods'> {
  if (addDays(from, MOST_DAYS_CHARTED) <= to) {
    const monthOf = ({ createdAt }: Reported): Day => dayOf(createdAt).replace(/\d\d$/, '01');
    const months = breakDown(requests, monthOf, (request) => ({ from: monthOf(request) }));
    return {
      period: 'month',
      periods: months.sort((one, other) => one.from.localeCompare(other.from)),
    };
  }
  const byDay = Map.groupBy(requests, ({ createdAt }) => dayOf(createdAt));
  const days = Array.from({ length: MOST_DAYS_CHARTED }, (_, n) => addDays(from, n)).filter(
    (day) => day <= to,
  );
  return {
    period: 'day',
    periods: days.map((day) => ({ from: day, ...totalsOf(byDay.get(day) ?? []) })),
  };
}

/** `requests` are those filed from `from` to `to`, as they stand now. */
export function reportOf(requests: readonly Reported[], from: Day, to: Day): CaseReport {
  // An expiry says when the clock ran out, and nothing of how long the work took.
  const minutesToClose = requests.flatMap(({ status, createdAt, endedAt }) =>
    endedAt && status !== 'expired' ? elapsed(createdAt, endedAt) / MINUTE : [],
  );
  return {
    ...totalsOf(requests),
    times: {
      minutesToFirstPledge: figuresOf(requests).minutesToFirstPledge,
      minutesToClose: median(minutesToClose),
    },
    closingReasons: breakDown(requests, outcomeOf, (request) => ({ reason: outcomeOf(request) })),
    groups: breakDown(
      requests,
      ({ bloodGroup }) => bloodGroup,
      ({ bloodGroup }) => ({ bloodGroup }),
    ),
    hospitals: breakDown(
      requests,
      ({ hospital, city }) => `${comparable(hospital)} ${comparable(city)}`,
      ({ hospital, city }) => ({ name: hospital, city }),
    ),
    ...periodsOf(requests, from, to),
  };
}
