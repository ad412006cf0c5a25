import { alsoListed } from '@veersetu/domain/matching/also-listed';
import { chooseWave, spareYeses, type BandQuery } from '@veersetu/domain/matching/choose-wave';
import { chanceOfFilling } from '@veersetu/domain/matching/forecast';
import { keennessOf } from '@veersetu/domain/matching/keenness';
import { LEARNING } from '@veersetu/domain/matching/limits';
import {
  BAND_EDGES,
  bandOf,
  learnPrior,
  yesRateAt,
  type Prior,
} from '@veersetu/domain/matching/prior';
import type { Candidate } from '@veersetu/domain/matching/ranking';
import { scarcityIn, type District } from '@veersetu/domain/matching/scarcity';
import { waveInterval, yesesWanted } from '@veersetu/domain/matching/wave-size';
import { bloodFits } from '@veersetu/domain/blood/compatibility';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { DAY } from '@veersetu/domain/time/durations';
import { loadPlaces } from '@veersetu/directories/load-places';
import type { Donor } from './donor.js';
import type { Alert, Policy } from './policy.js';
import type { Registry } from './registry.js';
import type { OpenRequests, Request } from './request.js';

type Found = Candidate & { donor: Donor };
export type TrueChance = (donor: Donor, km: number) => number;

/** The service learns every few minutes. Doing so less often here only costs the policy a little. */
const relearnAfter = (age: number): number => Math.min(DAY, Math.max(LEARNING.every, age / 10));

/** The request service's part, in memory. Every decision is made by the production functions. */
export class Production implements Policy {
  readonly reacts = true;
  private readonly sent: { at: number; band: number; keenness: number; saidYes: boolean }[] = [];
  private readonly pledges = { tries: 0, hits: 0 };
  private learned?: { prior: Prior; until: number };

  /** With `trueChance` it is told what no platform can know, which shows the limit. */
  constructor(
    private readonly registry: Registry,
    private readonly trueChance?: TrueChance,
  ) {}

  async look(request: Request, time: number, open: OpenRequests): Promise<Alert[]> {
    const [now, prior] = [new Date(time), this.priorAt(time)];
    const scarcity = scarcityIn(this.districtOf(request, open), prior);
    const yeses = yesesWanted(request, prior, scarcity, now);
    if (yeses === 0) return [];

    const source = (query: BandQuery): Found[] => this.find(request, query, prior, time);
    const wave = await chooseWave(source, { need: request, prior, yeses, now });
    if (wave.chosen.length > 0)
      request.waves.push({ at: now, size: wave.chosen.length, yeses: wave.yeses });
    request.poolExhausted = wave.exhausted;
    request.forecast ??= chanceOfFilling(
      { ...request, waves: [], spareYeses: (1 - scarcity) * (await spareYeses(source, prior)) },
      prior,
      now,
    );

    if (wave.chosen.length === 0) return [];
    const starved = [...open.all].filter((other) => other !== request && other.poolExhausted);
    const others = alsoListed(starved, now);
    return wave.chosen.map(({ candidate }) => {
      const { donor } = candidate;
      const listed = others((other) => {
        const canGive =
          bloodFits(donor, other) && donor.canGive(giftAskedFor(other.component), time);
        return canGive && !other.asked.has(donor)
          ? loadPlaces().kmBetween(donor.pincode, other.pincode)
          : Infinity;
      });
      return { donor, requests: [request, ...listed], onYes: this.note(candidate, prior, time) };
    });
  }

  intervalFor(request: Request): number {
    return waveInterval(request);
  }

  pledgeEnded(donated: boolean): void {
    this.pledges.tries += 1;
    this.pledges.hits += Number(donated);
  }

  private districtOf(request: Request, open: OpenRequests): District {
    const { pincodes, donors } = this.registry.district(request.pincode);
    let rivalUnits = -request.units;
    for (const pincode of pincodes) rivalUnits += open.unitsAt.get(pincode) ?? 0;
    return { donors, rivalUnits };
  }

  private find(request: Request, query: BandQuery, prior: Prior, now: number): Found[] {
    const { trueChance } = this;
    const rate = prior.yesByBand[query.band] ?? 1;
    const keennessAt = (donor: Donor, km: number): number =>
      trueChance ? trueChance(donor, km) / rate : donor.keenness;
    let [found, bar] = [[] as Found[], query.keenerThan];
    const keepKeenest = (): Found[] => {
      found = found.sort((one, other) => other.keenness - one.keenness).slice(0, query.limit);
      bar = found[query.limit - 1]?.keenness ?? bar;
      return found;
    };
    this.registry.scan(
      { ...query, request, now },
      (donor, km) => {
        found.push({ donor, km, bloodGroup: donor.bloodGroup, keenness: keennessAt(donor, km) });
        if (found.length >= 2 * query.limit) keepKeenest();
        return true;
      },
      (donor, km) => keennessAt(donor, km) > bar,
    );
    return keepKeenest();
  }

  private note({ donor, km, keenness }: Found, prior: Prior, at: number): () => void {
    const alert = { at, band: bandOf(km), keenness, saidYes: false };
    this.sent.push(alert);
    donor.record.expected += yesRateAt(prior, km);
    donor.keenness = keennessOf(donor.record);
    return () => {
      alert.saidYes = true;
      donor.record.yeses += 1;
      donor.keenness = keennessOf(donor.record);
    };
  }

  private priorAt(now: number): Prior {
    if (this.learned && now < this.learned.until) return this.learned.prior;
    const end = this.sent.findLastIndex(({ at }) => at <= now - LEARNING.after) + 1;
    const alerts = BAND_EDGES.map(() => ({ tries: 0, hits: 0 }));
    for (const { band, keenness, saidYes } of this.sent.slice(
      Math.max(0, end - LEARNING.alerts),
      end,
    )) {
      const tally = alerts[band];
      if (!tally) continue;
      tally.tries += keenness;
      tally.hits += Number(saidYes);
    }
    const prior = learnPrior({ alerts, pledges: this.pledges });
    this.learned = { prior, until: now + relearnAfter(now - (this.sent[0]?.at ?? now)) };
    return prior;
  }
}
