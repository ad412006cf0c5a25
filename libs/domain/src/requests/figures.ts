import { elapsed, MINUTE } from '../time/durations.js';
import { unitsGiven } from './progress.js';
import type { PledgeStatus, RequestStatus } from './statuses.js';
import { alertsSent, type Sending } from '../matching/backlog.js';

export const CHARTED_WEEKS = 8;

export interface Measured extends Sending {
  status: RequestStatus;
  createdAt: Date;
  units: number;

  pledges: readonly { status: PledgeStatus; pledgedAt: Date }[];
}

/** A figure is null when there is nothing to work it out from. */
export interface Figures {
  requests: number;
  /** Units given over units asked for, from 0 to 1. */
  fillRate: number | null;
  minutesToFirstPledge: number | null;
  alertsPerUnit: number | null;
}

export const sumOf = <T>(items: readonly T[], amount: (item: T) => number): number =>
  items.reduce((sum, item) => sum + amount(item), 0);

const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

export function median(values: readonly number[]): number | null {
  const middle = (values.length - 1) / 2;
  const central = values.toSorted((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1);
  return ratio(sumOf(central, Number), central.length);
}

const minutesToFirstPledge = ({ createdAt, pledges }: Measured): number =>
  Math.min(...pledges.map(({ pledgedAt }) => elapsed(createdAt, pledgedAt))) / MINUTE;

/**
 * The two ratios count requests that ran their course. An open one may still be filled, and a
 * cancelled one was no longer needed, so neither says how well the search did.
 */
export function figuresOf(requests: readonly Measured[]): Figures {
  const finished = requests.filter(({ status }) => status === 'fulfilled' || status === 'expired');
  const pledged = requests.filter(({ pledges }) => pledges.length > 0);
  const asked = sumOf(finished, ({ units }) => units);
  const filled = sumOf(finished, (request) => Math.min(request.units, unitsGiven(request)));
  const alerts = sumOf(finished, alertsSent);
  return {
    requests: requests.length,
    fillRate: ratio(filled, asked),
    minutesToFirstPledge: median(pledged.map(minutesToFirstPledge)),
    alertsPerUnit: ratio(alerts, sumOf(finished, unitsGiven)),
  };
}
