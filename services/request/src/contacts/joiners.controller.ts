import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import type { PastGift } from '@veersetu/domain/eligibility/rests';
import { comparePeople } from '@veersetu/domain/people/same-person';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Signer } from '@veersetu/platform/crypto/signer';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { MemberDataService } from '@veersetu/platform/privacy/member-data.service';
import { DonationsService } from '../donations/donations.service.js';
import { DonorScoresService } from '../donors/donor-scores.service.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { GuestsRepository, type Person } from '../donors/guests.repository.js';
import { ContactsRepository } from './contacts.repository.js';

/** A contact who joins is one person, with one rest. */
@Controller()
export class JoinersController {
  constructor(
    private readonly contacts: ContactsRepository,
    private readonly guests: GuestsRepository,
    private readonly donors: DonorsRepository,
    private readonly donorScores: DonorScoresService,
    private readonly donations: DonationsService,
    private readonly memberData: MemberDataService,
    private readonly serviceClient: ServiceClient,
    private readonly signer: Signer,
  ) {}

  @OnEvent('profile.changed', 'account.phone-changed')
  async recognize({
    data: { uid },
  }: Event<'profile.changed' | 'account.phone-changed'>): Promise<void> {
    if ((await this.contacts.isEmpty()) && (await this.guests.isEmpty())) return;
    const { name, phone } = (await this.donors.refresh(uid).catch(notFoundAsNull)) ?? {};
    if (!name || !phone) return;
    const isMember = (person: Person): boolean => comparePeople(person, { name, phone }) === 'same';

    const guests = (await this.guests.onPhones([phone])).filter(isMember).map((guest) => guest.uid);
    const listed = await this.contacts.find({ phoneMark: this.signer.fingerprint(phone) });
    const gifts = [
      ...(await this.donors.findMany(guests)).flatMap(({ history }) => history),
      ...listed.flatMap(({ donor }): PastGift[] =>
        isMember(donor) && donor.lastDonation
          ? [{ day: donor.lastDonation, gift: 'wholeBlood' }]
          : [],
      ),
    ];
    await this.adoptRest(uid, gifts);
    for (const { donor } of listed) if (isMember(donor)) await this.donorScores.adopt(uid, donor);

    // Anyone can type a number, so only a proved one brings the pledges and the certificates.
    if (
      guests.length === 0 ||
      (await this.serviceClient.call('getAccount', { uid })).phone !== phone
    )
      return;
    for (const from of guests) {
      await this.memberData.merge({ from, into: uid });
      await this.memberData.erase({ uid: from, mark: null, phoneMark: null });
    }
  }

  /** Once only, so that a donation which the member removes as wrong stays removed. */
  private async adoptRest(uid: string, gifts: PastGift[]): Promise<void> {
    const last = gifts.toSorted((one, other) => one.day.localeCompare(other.day)).at(-1);
    const { history, adoptedDonation } = await this.donors.get(uid);
    if (!last || last.day === adoptedDonation || history.some(({ day }) => day >= last.day)) return;
    await this.donations.recordOwn(uid, last.day, last.gift);
    await this.donors.update(uid, { adoptedDonation: last.day });
  }
}
