import { Controller } from '@nestjs/common';
import type { DeferredDonor } from '@veersetu/contracts/calls/counter';
import type { Event } from '@veersetu/contracts/events';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { phoneEndOf } from '@veersetu/domain/input/phone';
import { elapsed } from '@veersetu/domain/time/durations';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, notFoundAsNull, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { centreDeferralsOf, Donor, type CentreDeferral } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { GuestsRepository } from '../donors/guests.repository.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { CarriedDeferralsService } from './carried-deferrals.service.js';
import { DeferralsService } from './deferrals.service.js';
import { warningFor } from './donor-warning.js';

const MAY_IDENTIFY = [
  'profile.changed',
  'account.email-changed',
  'account.email-added',
  'account.phone-changed',
] as const;

const viewOf = ({
  id,
  until,
  centre,
}: CentreDeferral): Omit<DeferredDonor, 'name' | 'phoneEnd'> => ({
  id,
  until,
  centreName: centre.name,
  recordedAt: centre.recordedAt.toISOString(),
});

@Controller()
export class DeferralsController {
  constructor(
    private readonly deferralsService: DeferralsService,
    private readonly carriedDeferralsService: CarriedDeferralsService,
    private readonly donors: DonorsRepository,
    private readonly guests: GuestsRepository,
    private readonly donorChanges: DonorChangesService,
    private readonly knownPartnersService: KnownPartnersService,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @Handles('listCentreDeferrals')
  async list({ actor, input }: Incoming<'listCentreDeferrals'>): Answer<'listCentreDeferrals'> {
    const { partnerId, phone, offset, limit } = input;
    const { centreId } = await this.knownPartnersService.checkCentreStaff(actor, partnerId);
    if (actor.key?.test) return { items: [], total: 0 };
    const donors = await (phone ? this.onPhone(phone) : this.donors.findDeferredBy(centreId));
    const all = donors
      .flatMap((donor) =>
        centreDeferralsOf(donor, this.clock.today()).map((it) => ({ ...it, uid: donor._id })),
      )
      .filter(({ centre }) => centre.id === centreId)
      .sort((one, other) => elapsed(one.centre.recordedAt, other.centre.recordedAt));
    const items = all.slice(offset, offset + limit).map(async (deferral) => {
      const person = await this.donors.refresh(deferral.uid).catch(notFoundAsNull);
      return {
        ...viewOf(deferral),
        name: person?.name ?? null,
        phoneEnd: phoneEndOf(person?.phone ?? null),
      };
    });
    return { items: await Promise.all(items), total: all.length };
  }

  @Handles('liftCentreDeferral')
  async liftOwn({
    actor,
    input: { partnerId, id },
  }: Incoming<'liftCentreDeferral'>): Answer<'liftCentreDeferral'> {
    const { centreId } = await this.knownPartnersService.checkCentreStaff(actor, partnerId);
    if (actor.key?.test) throw new Problem('FORBIDDEN');
    await this.deferralsService.lift(actor, id, { partnerId, centreId });
    return {};
  }

  @Handles('listMemberDeferrals')
  async listOfMember({ input }: Incoming<'listMemberDeferrals'>): Answer<'listMemberDeferrals'> {
    const donors = await this.donors.findMany([input.uid]);
    return { items: donors.flatMap((it) => centreDeferralsOf(it, this.clock.today())).map(viewOf) };
  }

  @Handles('liftDeferral')
  async liftAny({ actor, input }: Incoming<'liftDeferral'>): Answer<'liftDeferral'> {
    await this.deferralsService.lift(actor, input.id);
    return {};
  }

  @Handles('warnOfDonors')
  async warn({
    input: { centreId, day, donors },
  }: Incoming<'warnOfDonors'>): Answer<'warnOfDonors'> {
    const giftOf = new Map(donors.map(({ uid, gift }) => [uid, gift]));
    return (await this.donors.findMany([...giftOf.keys()])).map((donor) => ({
      uid: donor._id,
      warning: warningFor(centreId, donor, found(giftOf.get(donor._id)), day),
    }));
  }

  @Handles('turnAwayMember')
  turnAway({
    input: { uid, visit, deferredUntil, by, ...centre },
  }: Incoming<'turnAwayMember'>): Answer<'turnAwayMember'> {
    return this.transactions.run(async () => {
      await (deferredUntil
        ? this.deferralsService.defer(uid, visit, this.deferralsService.endOf(deferredUntil), {
            ...centre,
            uid: by,
          })
        : this.deferralsService.pause(uid));
      await this.donorChanges.follow(uid);
      return {};
    });
  }

  @OnEvent(...MAY_IDENTIFY)
  resume({ data: { uid } }: Event<(typeof MAY_IDENTIFY)[number]>): Promise<void> {
    return this.carriedDeferralsService.resume(uid);
  }

  private async onPhone(phone: string): Promise<Donor[]> {
    const members = await this.serviceClient.call('findMembersByContact', {
      emails: [],
      phones: [phone],
    });
    const people = [...members, ...(await this.guests.onPhones([phone]))];
    return this.donors.findMany(people.map(({ uid }) => uid));
  }
}
