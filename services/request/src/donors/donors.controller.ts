import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField } from '@veersetu/platform/calls/problem';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { UpdateQuery } from 'mongoose';
import { DonorChanges } from './donor-changes.js';
import { DonorIndex } from './donor-index.js';
import { DonorPages } from './donor-pages.js';
import type { Donor } from './donor.schema.js';

@Controller()
export class DonorsController {
  constructor(
    private readonly donors: DonorIndex,
    private readonly changes: DonorChanges,
    private readonly pages: DonorPages,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnEvent('profile.changed')
  async index({ data }: Event<'profile.changed'>): Promise<void> {
    await this.donors.learn(data);
    await this.changes.follow(data.uid);
  }

  @Handles('countIndexedDonors')
  async count(): Answer<'countIndexedDonors'> {
    return { count: await this.donors.count() };
  }

  @Handles('getDonorStatus')
  status({ actor }: Incoming<'getDonorStatus'>): Answer<'getDonorStatus'> {
    return this.pages.status(actor.uid);
  }

  @Handles('listNearbyNeeds')
  nearbyNeeds(incoming: Incoming<'listNearbyNeeds'>): Answer<'listNearbyNeeds'> {
    return this.pages.nearbyNeeds(incoming);
  }

  @Handles('addDeferral')
  addDeferral({ actor, input }: Incoming<'addDeferral'>): Answer<'addDeferral'> {
    if (input.until && input.until <= this.clock.today()) throw badField('until', 'inPast');
    // The id follows from the content, so that a repeat adds nothing.
    const deferral = { id: hashOf(JSON.stringify(input)), ...input };
    return this.change(actor.uid, { $addToSet: { deferrals: deferral } });
  }

  @Handles('removeDeferral')
  removeDeferral({ actor, input }: Incoming<'removeDeferral'>): Answer<'removeDeferral'> {
    return this.change(actor.uid, { $pull: { deferrals: { id: input.id } } });
  }

  @Handles('endQuiet')
  endQuiet({ actor }: Incoming<'endQuiet'>): Answer<'endQuiet'> {
    return this.change(actor.uid, { quietUntil: null });
  }

  private async change(uid: string, update: UpdateQuery<Donor>): Answer<'getDonorStatus'> {
    await this.transactions.run(async () => {
      await this.donors.update(uid, update);
      await this.changes.follow(uid);
    });
    return this.pages.status(uid);
  }
}
