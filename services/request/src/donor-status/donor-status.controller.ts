import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField, notFoundAsNull, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { UpdateQuery } from 'mongoose';
import type { Donor } from '../donors/donor.schema.js';
import { DonorScoresService } from '../donors/donor-scores.service.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { DonorStatusService } from './donor-status.service.js';

@Controller()
export class DonorStatusController {
  constructor(
    private readonly donors: DonorsRepository,
    private readonly donorScores: DonorScoresService,
    private readonly changes: DonorChangesService,
    private readonly donorStatus: DonorStatusService,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnEvent('profile.changed')
  async index({ data }: Event<'profile.changed'>): Promise<void> {
    await this.donors.learn(data);
    await this.changes.follow(data.uid);
  }

  @OnEvent('account.suspension-changed')
  async followSuspension({ data: { uid } }: Event<'account.suspension-changed'>): Promise<void> {
    const account = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    if (!account) return;
    await this.transactions.run(async () => {
      await this.donors.update(uid, { suspended: account.suspended });
      await this.changes.follow(uid);
    });
  }

  @Handles('countIndexedDonors')
  async count(): Answer<'countIndexedDonors'> {
    return { count: await this.donors.count() };
  }

  @Handles('getDonorStatus')
  status({ actor }: Incoming<'getDonorStatus'>): Answer<'getDonorStatus'> {
    return this.donorStatus.status(actor.uid);
  }

  @Handles('listNearbyNeeds')
  nearbyNeeds(incoming: Incoming<'listNearbyNeeds'>): Answer<'listNearbyNeeds'> {
    return this.donorStatus.nearbyNeeds(incoming);
  }

  @Handles('addDeferral')
  addDeferral({ actor, input }: Incoming<'addDeferral'>): Answer<'addDeferral'> {
    if (input.until && input.until <= this.clock.today()) throw badField('until', 'inPast');
    // The id follows from the content, so that a repeat adds nothing.
    const deferral = { id: hashOf(JSON.stringify(input)), ...input };
    return this.change(actor.uid, { $addToSet: { deferrals: deferral } });
  }

  @Handles('removeDeferral')
  async removeDeferral({ actor, input }: Incoming<'removeDeferral'>): Answer<'removeDeferral'> {
    const [donor] = await this.donors.findMany([actor.uid]);
    if (donor?.deferrals.some(({ id, centre }) => id === input.id && centre))
      throw new Problem('CENTRE_DEFERRAL');
    return this.change(actor.uid, {
      $pull: { deferrals: { id: input.id, centre: { $exists: false } } },
    });
  }

  @Handles('stateDonationHistory')
  async stateHistory({
    actor: { uid },
    input: { count, firstYear },
  }: Incoming<'stateDonationHistory'>): Answer<'stateDonationHistory'> {
    await this.donors.refresh(uid);
    const { birthDay } = await this.donors.get(uid);
    // A year is taken at its start, which never makes a habit look stronger than it is.
    const first = firstYear && count > 0 ? `${firstYear}-01-01` : null;
    if (first && first > this.clock.today()) throw badField('firstYear', 'inFuture');
    if (first && birthDay && first < birthDay) throw badField('firstYear', 'beforeBirth');
    await this.donorScores.state(uid, { count, first });
    return this.donorStatus.status(uid);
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
    return this.donorStatus.status(uid);
  }
}
