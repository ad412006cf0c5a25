import { chooseWave, type BandQuery } from '@veersetu/domain/matching/choose-wave';
import { bandOf, type Prior } from '@veersetu/domain/matching/prior';
import { scarcityIn } from '@veersetu/domain/matching/scarcity';
import {
  coverPledges,
  missingPledges,
  pledgeCapacity,
  unitsNeeded,
} from '@veersetu/domain/requests/progress';
import { elapsed, HOUR } from '@veersetu/domain/time/durations';
import type { Donor } from './donor.js';
import type { Alert } from './policy.js';
import type { OpenRequests, Request } from './request.js';
import { WavePolicy, type Found } from './waves.js';

// The score and the size of a wave as release 49b729d had them. They are a yardstick: never tune them.

const keennessOf = ({ record }: Donor): number => (0.7 + record.yeses) / (0.7 + record.expected);

function yesesWanted(request: Request, { showRate }: Prior, scarcity: number, now: Date): number {
  const timeLeft = elapsed(now, request.neededBy);
  const [missing, live] = [missingPledges(request), coverPledges(request).length];
  const margin = timeLeft > 0 ? 1 + (3 * HOUR) / timeLeft : 1;
  const inPlenty =
    missing === 0 && !(timeLeft > 0 && timeLeft <= 12 * HOUR)
      ? 0
      : Math.min(
          (unitsNeeded(request) * margin) / showRate - live,
          (pledgeCapacity(request) - live) * 1.3,
        );
  const inScarcity = missing > 0 && timeLeft > 0 ? 0.4 / missing : 0;
  const wanted = (1 - scarcity) * inPlenty + scarcity * inScarcity;
  if (wanted <= 0) return 0;
  let shortfall = wanted;
  for (const { at, yeses } of request.waves) shortfall -= yeses * 0.5 ** (elapsed(at, now) / HOUR);
  return shortfall > 0.3 * wanted ? shortfall : 0;
}

/** It knows a donor's home and their yeses, and sends on every channel that they chose. */
export class Released extends WavePolicy {
  async look(request: Request, time: number, open: OpenRequests): Promise<Alert[]> {
    const [now, prior] = [new Date(time), this.outcomes.priorAt(time)];
    const scarcity = scarcityIn(this.districtOf(request, open), prior);
    const yeses = yesesWanted(request, prior, scarcity, now);
    if (yeses === 0) return [];

    const kms = this.registry.distances.from(request.pincode);
    const source = (query: BandQuery): Found[] =>
      this.keenest(request, query, time, (donor) => {
        const [km = Infinity, keenness = 0] = [kms[donor.home], this.registry.scores[donor.id]];
        if (bandOf(km) !== query.band) return null;
        return {
          donor,
          bloodGroup: donor.bloodGroup,
          km,
          weight: 1,
          answersAtNight: false,
          keenness,
        };
      });
    const wave = await chooseWave(source, { need: request, prior, yeses, now });
    const alsoFor = this.noteWave(request, wave, now, open);
    return wave.chosen.map(({ candidate }) => ({
      donor: candidate.donor,
      request,
      also: alsoFor(candidate.donor),
      onYes: this.noteAlert(candidate, candidate.keenness, prior, time),
    }));
  }

  pledgeEnded(_donor: Donor, donated: boolean): void {
    this.notePledge(donated);
  }

  protected rescore(donor: Donor): void {
    this.registry.scores[donor.id] = keennessOf(donor);
  }
}
