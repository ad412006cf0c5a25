import type { BloodNeed } from '../blood/compatibility.js';
import { elapsed, HOUR } from '../time/durations.js';
import { ALERT_CAP, NEIGHBOURHOOD } from './limits.js';
import { BAND_EDGES, bandOf, type Prior } from './prior.js';
import { rank, type Candidate, type Ranked } from './ranking.js';

/** Asks for the keenest donors of one band who may be alerted. */
export interface BandQuery {
  band: number;
  keenerThan: number;
  /** Leaves out donors who have had this many alerts within the cap's period. */
  fewerAlertsThan: number;
  limit: number;
}

export type DonorSource<C extends Candidate> = (query: BandQuery) => C[] | Promise<C[]>;

export interface WaveOrder {
  need: BloodNeed & { neededBy: Date };
  prior: Prior;
  yeses: number;
  now: Date;
  maxSize?: number;
}

export interface Wave<C extends Candidate> {
  chosen: Ranked<C>[];
  /** The yeses to expect from it. */
  yeses: number;
  /** Everyone who could be asked is in it, and they are not enough. */
  exhausted: boolean;
}

export const MAX_WAVE = 500;
/** A donor's last alert of the week is kept for a need that is at least this close. */
const EMERGENCY = 12 * HOUR;

/** A band is asked for more donors than the wave takes, so that the ranking has a choice of groups. */
const HEADROOM = 1.5;
const PLENTY_OF_YESES = 20;

const yesesOf = (donors: readonly Ranked<Candidate>[]): number =>
  donors.reduce((sum, { chance }) => sum + chance, 0);

/** How many of the best it takes. If they all fall short, one more than there are. */
function countNeeded(ranked: readonly Ranked<Candidate>[], yeses: number, maxSize: number): number {
  let sum = 0;
  const last = ranked.findIndex(
    ({ chance }, index) => (sum += chance) >= yeses || index + 1 >= maxSize,
  );
  return last < 0 ? ranked.length + 1 : last + 1;
}

/** Everyone close by, if they are so few that all are to be asked. */
async function smallNeighbourhood<C extends Candidate>(source: DonorSource<C>): Promise<C[]> {
  const near: C[] = [];
  for (const [band, edge] of BAND_EDGES.entries()) {
    if (edge > NEIGHBOURHOOD.km) break;
    const limit = NEIGHBOURHOOD.donors + 1 - near.length;
    near.push(...(await source({ band, limit, keenerThan: 0, fewerAlertsThan: ALERT_CAP.alerts })));
    if (near.length > NEIGHBOURHOOD.donors) return [];
  }
  return near;
}

/**
 * The best donors to ask, until their chances add up to the yeses wanted. It goes band by band, and
 * asks each only for donors keen enough to beat the weakest of the wave so far, so its cost follows
 * the size of the wave and not the number of donors.
 */
export async function chooseWave<C extends Candidate>(
  source: DonorSource<C>,
  { need, prior, yeses, now, maxSize = MAX_WAVE }: WaveOrder,
): Promise<Wave<C>> {
  const neighbours = rank(await smallNeighbourhood(source), need, prior);
  const stillWanted = yeses - yesesOf(neighbours);
  if (stillWanted <= 0) return { chosen: neighbours, yeses: yesesOf(neighbours), exhausted: false };

  const timeLeft = elapsed(now, need.neededBy);
  const fewerAlertsThan = ALERT_CAP.alerts - (timeLeft >= 0 && timeLeft <= EMERGENCY ? 0 : 1);
  let best: Ranked<C>[] = [];
  /** The priority that it takes to get into the wave: none until the wave is large enough. */
  let bar = 0;

  for (const [band, rate] of prior.yesByBand.entries()) {
    if (neighbours.length > 0 && band <= bandOf(NEIGHBOURHOOD.km)) continue;
    const [earlier, keenerThan] = [best.map(({ candidate }) => candidate), bar / rate];
    for (let limit = Math.ceil((stillWanted / rate) * HEADROOM); ; limit *= 2) {
      const found = await source({
        band,
        keenerThan,
        fewerAlertsThan,
        limit: Math.min(limit, maxSize),
      });
      const ranked = found.length > 0 ? rank([...earlier, ...found], need, prior) : best;
      const count = countNeeded(ranked, stillWanted, maxSize);
      best = ranked.slice(0, count);
      bar = ranked[count - 1]?.priority ?? 0;
      if (bar > 0 || found.length < limit) break;
    }
  }
  const chosen = [...neighbours, ...best];
  return { chosen, yeses: yesesOf(chosen), exhausted: bar === 0 };
}

/** The share of these donors' yeses that can come in the night. */
export function nightShareOf(donors: readonly Ranked<Candidate>[]): number {
  const awake = donors.filter(({ candidate }) => candidate.answersAtNight);
  return awake.length > 0 ? yesesOf(awake) / yesesOf(donors) : 0;
}

/** The yeses to expect if everyone still within reach were asked, counted only until they are plenty. */
export async function spareYeses(source: DonorSource<Candidate>, prior: Prior): Promise<number> {
  let yeses = 0;
  for (const [band, rate] of prior.yesByBand.entries()) {
    const limit = Math.ceil((PLENTY_OF_YESES - yeses) / rate);
    if (limit <= 0) break;
    const found = await source({ band, limit, keenerThan: 0, fewerAlertsThan: ALERT_CAP.alerts });
    yeses += found.reduce((sum, { keenness }) => sum + keenness * rate, 0);
  }
  return yeses;
}
