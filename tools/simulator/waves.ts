import { bloodFits } from '@veersetu/domain/blood/compatibility';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { alsoListed } from '@veersetu/domain/matching/also-listed';
import { nightShareOf, type BandQuery, type Wave } from '@veersetu/domain/matching/choose-wave';
import { bandOf, yesRateAt, type Prior } from '@veersetu/domain/matching/prior';
import type { Candidate } from '@veersetu/domain/matching/ranking';
import type { District } from '@veersetu/domain/matching/scarcity';
import { waveInterval } from '@veersetu/domain/matching/wave-size';

import TinyQueue from 'tinyqueue';
import type { Donor } from './donor.js';
import { Outcomes, type SentAlert } from './outcomes.js';
import type { Alert, Policy } from './policy.js';
import type { Registry } from './registry.js';
import type { OpenRequests, Request } from './request.js';

export type Found = Candidate & { donor: Donor; weight: number };

/** What the policies that send waves share: the request service's bookkeeping, in memory. */
export abstract class WavePolicy implements Policy {
  readonly reacts = true;
  protected readonly outcomes = new Outcomes();

  constructor(protected readonly registry: Registry) {}

  abstract look(request: Request, now: number, open: OpenRequests): Promise<Alert[]>;

  /** Brings the donor's score in the registry up to date. */
  protected abstract rescore(donor: Donor): void;

  intervalFor(request: Request): number {
    return waveInterval(request);
  }

  protected notePledge(donated: boolean): void {
    this.outcomes.pledges.tries += 1;
    this.outcomes.pledges.hits += Number(donated);
  }

  protected districtOf(request: Request, open: OpenRequests): Omit<District, 'freshUnits'> {
    const { pincodes, donors } = this.registry.district(request.pincode);
    let rivalUnits = request.shelf ? 0 : -request.units;
    for (const [pincode, units] of open.unitsAt)
      if (units > 0 && pincodes.has(pincode)) rivalUnits += units;
    return { donors, rivalUnits };
  }

  /**
   * The keenest of a band. `meet` answers null for anyone who is not in it or no keener than the bar,
   * and finds nobody keener than `perScore` times their score.
   */
  protected keenest(
    request: Request,
    { band, limit, fewerAlertsThan, keenerThan }: BandQuery,
    now: number,
    meet: (donor: Donor, bar: number) => Found | null,
    perScore = 1,
  ): Found[] {
    const scan = { request, band, now, fewerAlertsThan, bar: keenerThan / perScore };
    const best = new TinyQueue<Found>([], (one, other) => one.keenness - other.keenness);
    let bar = keenerThan;
    this.registry.scan(scan, (donor) => {
      const met = meet(donor, bar);
      if (!met) return;
      best.push(met);
      if (best.length > limit) best.pop();
      if (best.length < limit) return;
      bar = best.peek()?.keenness ?? bar;
      scan.bar = bar / perScore;
    });
    return best.data;
  }

  /** Notes a wave on its request, and answers what else each of its alerts lists. */
  protected noteWave(
    request: Request,
    { chosen, yeses, exhausted }: Wave<Found>,
    now: Date,
    open: OpenRequests,
  ): (donor: Donor) => Request[] {
    request.poolExhausted = exhausted;
    open.starved[exhausted && !request.shelf ? 'add' : 'delete'](request);
    if (chosen.length === 0) return () => [];
    request.waves.push({ at: now, size: chosen.length, yeses, nightShare: nightShareOf(chosen) });
    const starved = request.shelf ? [] : [...open.starved].filter((other) => other !== request);
    if (starved.length === 0) return () => [];
    const others = alsoListed(starved, now);
    return (donor) =>
      others((other) =>
        !other.asked[donor.id] &&
        bloodFits(donor, other) &&
        donor.alertableFrom(giftAskedFor(other.component)) <= Number(now)
          ? this.registry.distances.km(other.pincode, donor.anchor)
          : Infinity,
      );
  }

  /** Counts an alert as unanswered, and answers the function that notes its yes. */
  protected noteAlert(
    { donor, km, weight }: Found,
    willingness: number,
    prior: Prior,
    at: number,
  ): () => void {
    const alert: SentAlert = {
      at,
      band: bandOf(km),
      willingness: willingness * weight,
      saidYes: false,
    };
    this.outcomes.sent.push(alert);
    donor.record.expected += yesRateAt(prior, km) * weight;
    this.rescore(donor);
    return () => {
      alert.saidYes = true;
      donor.record.yeses += 1;
      this.rescore(donor);
    };
  }
}
