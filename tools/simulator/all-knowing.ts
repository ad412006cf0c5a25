import { USUAL_SHOW_RATE, type Prior } from '@veersetu/domain/matching/prior';
import { ASLEEP, type Opening, type Timing } from '@veersetu/domain/matching/routine';

import { isWithin } from '@veersetu/domain/time/hours';
import type { Donor } from './donor.js';
import { Production } from './production.js';
import type { Registry } from './registry.js';
import type { Request } from './request.js';

import type { World } from './world.js';

/**
 * Today's policy, told what no platform can know: each donor's true chance of reading an alert, of
 * saying yes from where they really are, and of coming. It shows the limit.
 */
export class AllKnowing extends Production {
  constructor(
    registry: Registry,
    private readonly world: World,
  ) {
    super(registry);
  }

  override reliabilityOf({ id }: Donor): number {
    return (1 - (this.world.people[id]?.noShow ?? 1)) / USUAL_SHOW_RATE;
  }

  protected override perScore({ yesByBand }: Prior, band: number): number {
    return 1 / (yesByBand[band] ?? 1);
  }

  protected override weightOf(
    { id }: Donor,
    opening: Opening,
    request: Request,
    { answerAt }: Timing,
  ): number {
    const person = this.world.people[id];
    if (!person) return 0;
    const { sleep } = person.life;
    const awake = sleep && isWithin(sleep, answerAt) ? ASLEEP : 1;
    const fromThere = this.world.chanceOfYes(person, request, Number(answerAt)) / person.rate;
    return fromThere * (opening.notBefore ? opening.weight : awake);
  }

  protected override rescore(donor: Donor): void {
    const person = this.world.people[donor.id];
    this.registry.scores[donor.id] = person
      ? person.rate * this.world.reachOf(person) * this.reliabilityOf(donor)
      : 0;
  }
}
