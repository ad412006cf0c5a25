import {
  learnChannelRates,
  planChannels,
  type ByChannel,
} from '@veersetu/domain/matching/channel-plan';
import { chooseWave, spareYeses, type BandQuery } from '@veersetu/domain/matching/choose-wave';
import { chanceOfFilling } from '@veersetu/domain/matching/forecast';
import { habitOf, historyOf, RESCORE_EVERY } from '@veersetu/domain/matching/history';
import { keennessOf, reliabilityOf, willingnessOf } from '@veersetu/domain/matching/keenness';
import { bandOf, type Prior, type Tally } from '@veersetu/domain/matching/prior';
import {
  NIGHT,
  openingOf,
  timingOf,
  type Opening,
  type Timing,
} from '@veersetu/domain/matching/routine';
import {
  DISTRICT_KM,
  FRESH,
  isScarce,
  scarcityIn,
  shareOfSpare,
} from '@veersetu/domain/matching/scarcity';
import {
  shelfYesesWanted,
  SHORTAGE_LASTS,
  sparingLastAlerts,
  type ShelfDistrict,
} from '@veersetu/domain/matching/shelf-appeal';
import { lastChanceOf, yesesWanted } from '@veersetu/domain/matching/wave-size';
import { dayOf } from '@veersetu/domain/time/days';
import { isWithin } from '@veersetu/domain/time/hours';
import type { Donor } from './donor.js';
import { PRICES } from './life.js';
import type { Alert } from './policy.js';
import { groupsFor } from './registry.js';
import type { OpenRequests, Request } from './request.js';
import { sum } from './statistics.js';
import { WavePolicy, type Found } from './waves.js';

const none = (): Tally => ({ tries: 0, hits: 0 });

/** Today's policy. Every decision is made by the production functions. */
export class Production extends WavePolicy {
  private readonly byChannel: ByChannel<Tally> = {
    mail: none(),
    push: none(),
    sms: none(),
    whatsapp: none(),
  };
  private rescoreAt = 0;

  async look(request: Request, time: number, open: OpenRequests): Promise<Alert[]> {
    const [now, prior] = [new Date(time), this.outcomes.priorAt(time)];
    if (time >= this.rescoreAt) this.ageHistories(time);
    const district = this.districtOf(request, open);
    const scarcity = scarcityIn(district, prior);
    const yeses = request.shelf
      ? shelfYesesWanted(
          request,
          prior,
          { scarcity, ...this.patientsNear(request, open, time) },
          now,
        )
      : yesesWanted(request, prior, scarcity, now);
    if (yeses === 0) return [];

    const all = this.sourceFor(request, prior, now);
    const source = request.shelf ? sparingLastAlerts(all) : all;
    const wave = await chooseWave(source, { need: request, prior, yeses, now });
    if (request.forecast === undefined) {
      const rivals = { ...district, freshUnits: this.freshUnitsNear(request, open, time) };
      const spare = shareOfSpare(await spareYeses(source, prior), rivals, prior);
      request.forecast = chanceOfFilling({ ...request, waves: [], spareYeses: spare }, prior, now);
    }

    const alsoFor = this.noteWave(request, wave, now, open);
    const market = { prices: PRICES, rates: learnChannelRates(this.byChannel) };
    return wave.chosen.map(({ candidate }): Alert => {
      const { donor } = candidate;
      // As in the service, how donors answer a shelf teaches nothing of how they answer a patient.
      const noteYes = request.shelf
        ? undefined
        : this.noteAlert(candidate, willingnessOf(donor.record), prior, time);
      return {
        donor,
        request,
        also: alsoFor(donor),
        steps: isScarce(scarcity) ? undefined : planChannels(donor, market, request.neededBy, now),
        askHours: donor.askHours,
        onSent: (channel) => void (this.byChannel[channel].tries += 1),
        onYes: (channel, at) => {
          noteYes?.();
          this.byChannel[channel].hits += 1;
          donor.answers[channel] = (donor.answers[channel] ?? 0) + 1;
          donor.answersAtNight ||= isWithin(NIGHT, new Date(at));
        },
      };
    });
  }

  reliabilityOf(donor: Donor): number {
    return reliabilityOf(donor.record);
  }

  pledgeEnded(donor: Donor, donated: boolean, now: number): void {
    this.notePledge(donated);
    donor.record[donated ? 'came' : 'stayedAway'] += 1;
    this.readHistory(donor, dayOf(new Date(now)));
  }

  protected sourceFor(request: Request, prior: Prior, now: Date): (query: BandQuery) => Found[] {
    const timing = timingOf(lastChanceOf(request), now);
    const { scores, distances } = this.registry;
    const kms = distances.from(request.pincode);
    // This is `approachTo`, with the opening worked out once for all who keep the same hours.
    const openings: (Opening | null | undefined)[] = [];
    return (query) => {
      const perScore = this.perScore?.(prior, query.band) ?? 1;
      const meet = (donor: Donor, bar: number): Found | null => {
        const { bloodGroup, answersAtNight } = donor;
        const opening = (openings[2 * donor.timetable + Number(answersAtNight)] ??= openingOf(
          donor,
          timing,
        ));
        if (!opening) return null;
        const km = Math.min(
          opening.fromHome ? (kms[donor.home] ?? Infinity) : Infinity,
          opening.fromSecondPlace ? (kms[donor.second] ?? Infinity) : Infinity,
        );
        if (bandOf(km) !== query.band) return null;
        const weight = this.weightOf?.(donor, opening, request, timing) ?? opening.weight;
        const keenness = (scores[donor.id] ?? 0) * weight * perScore;
        return keenness > bar ? { donor, bloodGroup, km, weight, answersAtNight, keenness } : null;
      };
      return this.keenest(request, query, Number(now), meet, perScore);
    };
  }

  /** For a policy that knows more: what a score of 1 is worth in a band, as keenness. */
  protected perScore?(prior: Prior, band: number): number;

  /** For a policy that knows more: the share of a donor's score that holds for this request. */
  protected weightOf?(donor: Donor, opening: Opening, request: Request, timing: Timing): number;

  protected rescore(donor: Donor): void {
    this.registry.scores[donor.id] = keennessOf(donor.record);
  }

  private freshUnitsNear(request: Request, open: OpenRequests, now: number): number {
    const { pincodes } = this.registry.district(request.pincode);
    const fresh = [...open.all].filter(
      (it) => it !== request && !it.shelf && now - it.at < FRESH && pincodes.has(it.pincode),
    );
    return sum(fresh.map(({ units }) => units));
  }

  private patientsNear(
    appeal: Request,
    open: OpenRequests,
    now: number,
  ): Omit<ShelfDistrict, 'scarcity'> {
    const isNear = (it: Request): boolean =>
      !it.shelf &&
      this.registry.distances.km(appeal.pincode, it.pincode) <= DISTRICT_KM &&
      groupsFor(it).includes(appeal.bloodGroup);
    const isRecent = ({ neededBy }: Request): boolean => now - Number(neededBy) <= SHORTAGE_LASTS;
    return {
      patients: [...open.all].filter(isNear),
      hadShortage: open.unserved.some((it) => isRecent(it) && isNear(it)),
    };
  }

  private ageHistories(now: number): void {
    const today = dayOf(new Date(now));
    for (const donor of this.registry.donors) this.readHistory(donor, today);
    this.rescoreAt = now + RESCORE_EVERY;
  }

  private readHistory(donor: Donor, today: string): void {
    donor.record.habit = habitOf(historyOf(donor.gifts, donor.stated, today));
    this.rescore(donor);
  }
}
