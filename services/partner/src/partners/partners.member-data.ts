import { Injectable } from '@nestjs/common';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import { ownersIn, Partner, roleOf, staffOf } from './partner.schema.js';
import { PartnersService } from './partners.service.js';

@Injectable()
export class PartnersMemberData extends MemberData {
  constructor(
    private readonly partnersService: PartnersService,
    private readonly transactions: Transactions,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const organizations = (await this.partnersService.listing(uid)).map((partner) => ({
      ...partner,
      owner: partner.owner === uid ? uid : undefined,
      staff: staffOf(partner).filter((member) => member.uid === uid),
    }));
    return { organizations };
  }

  erase({ uid }: DataSubject): Promise<void> {
    return this.forEachListing(uid, (partner) => {
      const others = staffOf(partner).filter((member) => member.uid !== uid);
      return ownersIn(others).length > 0
        ? this.partnersService.setStaff(partner, others, null)
        : this.partnersService.abandon(partner._id);
    });
  }

  /** An account that has a place of its own keeps that one. */
  override merge({ from, into }: JoinedAccounts): Promise<void> {
    return this.forEachListing(from, async (partner) => {
      if (roleOf(partner, into)) return;
      const staff = staffOf(partner)
        .filter(({ uid }) => uid !== into)
        .map((member) => (member.uid === from ? { ...member, uid: into } : member));
      await this.partnersService.setStaff(partner, staff, null);
    });
  }

  private forEachListing(uid: string, work: (partner: Partner) => Promise<void>): Promise<void> {
    return this.transactions.run(async () => {
      for (const partner of await this.partnersService.listing(uid)) await work(partner);
    });
  }
}
