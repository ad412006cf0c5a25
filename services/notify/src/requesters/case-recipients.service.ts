import { Injectable } from '@nestjs/common';
import type { EventData } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';

/** `asStaff` has the right checked again when the notice is sent. */
export interface CaseRecipient {
  uid: string;
  rid: string;
  asStaff?: true;
}

type Told = Pick<
  EventData<'request.opened'>,
  'rid' | 'requester' | 'partnerId' | 'test' | 'shelf'
> & {
  by?: string | null;
};

/** Who hears of what happens to a request. */
@Injectable()
export class CaseRecipientsService {
  constructor(private readonly serviceClient: ServiceClient) {}

  /** Its family and its staff, but not whoever did the thing, and nobody for a test or an appeal, which is followed at the counter. */
  async of({ rid, requester, partnerId, test, shelf, by }: Told): Promise<CaseRecipient[]> {
    if (test || shelf) return [];
    if (!partnerId) return by === requester ? [] : [{ uid: requester, rid }];
    const { family, ...desk } = await this.serviceClient.call('describeCase', { rid });
    const staff = desk.partnerId ? await this.staff(desk.partnerId, desk.owner) : [];
    return [
      ...(family ? [{ uid: family, rid }] : []),
      ...staff.filter((uid) => uid !== family).map((uid) => ({ uid, rid, asStaff: true as const })),
    ].filter(({ uid }) => uid !== by);
  }

  /** Whoever owns the case now. While nobody who can act does, all the staff. */
  async staff(partnerId: string, owner: string | null): Promise<string[]> {
    const { staff, active } = await this.serviceClient.call('describePartner', { partnerId });
    const accounts = await this.serviceClient.call('getAccounts', { uids: active ? staff : [] });
    const able = accounts.filter(({ suspended }) => !suspended).map(({ uid }) => uid);
    return owner && able.includes(owner) ? [owner] : able;
  }
}
