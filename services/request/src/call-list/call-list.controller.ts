import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { CallView } from '@veersetu/contracts/calls/call-list';
import type { Event } from '@veersetu/contracts/events';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { AppSettings } from '@veersetu/platform/settings/settings';
import type { Model } from 'mongoose';
import { GuestsRepository } from '../donors/guests.repository.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsService } from '../requests/requests.service.js';
import { CallListService } from './call-list.service.js';
import { Call } from './call.schema.js';
import { OutcomesService } from './outcomes.service.js';
import { Switchboard } from './switchboard.schema.js';

@Controller()
export class CallListController {
  constructor(
    @InjectModel(Call.name) private readonly calls: Model<Call>,
    @InjectModel(Switchboard.name) private readonly switchboards: Model<Switchboard>,
    private readonly callList: CallListService,
    private readonly outcomes: OutcomesService,
    private readonly requests: RequestsService,
    private readonly guests: GuestsRepository,
    private readonly partners: KnownPartnersService,
    private readonly settings: AppSettings,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
  ) {}

  @OnEvent('partner.abandoned')
  async abandon({ data: { partnerId } }: Event<'partner.abandoned'>): Promise<void> {
    await this.calls.deleteMany({ partnerId });
    await this.switchboards.deleteOne({ _id: partnerId });
  }

  @Handles('getCallList')
  async next({ actor, input }: Incoming<'getCallList'>): Answer<'getCallList'> {
    const { partnerId, request } = await this.caseOf(actor, input.rid);
    if (request.status !== 'open') throw new Problem('REQUEST_ENDED');
    return this.callList.next(actor, partnerId, request);
  }

  @Handles('releaseCallList')
  async release({ actor, input: { rid } }: Incoming<'releaseCallList'>): Answer<'releaseCallList'> {
    await this.callList.release(actor, (await this.caseOf(actor, rid)).partnerId, rid);
    return {};
  }

  @Handles('recordCallOutcome')
  async record({ actor, input }: Incoming<'recordCallOutcome'>): Answer<'recordCallOutcome'> {
    const { partnerId, request } = await this.caseOf(actor, input.rid);
    const call = await this.outcomes.record(partnerId, request, input);
    return this.viewOf(call, await this.requests.get(input.rid));
  }

  @Handles('listCalls')
  async list({ actor, input: { rid } }: Incoming<'listCalls'>): Answer<'listCalls'> {
    const { partnerId, request } = await this.caseOf(actor, rid);
    const calls = await this.calls.find({ rid, partnerId }).sort({ at: -1 }).lean();
    return { items: calls.map((call) => this.viewOf(call, request)), total: calls.length };
  }

  @Handles('getMemberCalls')
  async getMemberCalls({ input }: Incoming<'getMemberCalls'>): Answer<'getMemberCalls'> {
    return { enabled: (await this.callList.switchboardOf(input.partnerId)).ringsMembers };
  }

  @Handles('setMemberCalls')
  async setMemberCalls({
    actor,
    input: { partnerId, enabled },
  }: Incoming<'setMemberCalls'>): Answer<'setMemberCalls'> {
    found((await this.partners.namesOf([partnerId])).get(partnerId));
    const isOwn = (await this.partners.actedForBy(actor)).some(({ _id }) => _id === partnerId);
    if (enabled && isOwn) throw new Problem('OWN_APPLICATION');
    await this.transactions.run(async () => {
      await this.callList.letRingMembers(partnerId, enabled);
      await this.audit.record(
        actor,
        enabled ? 'partner.member-calls-enabled' : 'partner.member-calls-disabled',
        partnerId,
      );
    });
    return { enabled };
  }

  @Handles('describeGuest')
  describeGuest({ input }: Incoming<'describeGuest'>): Answer<'describeGuest'> {
    return this.guests.contactOf(input.uid);
  }

  /** Only the staff of the organization that has the case, and no administrator: the numbers are its own. */
  private async caseOf(
    actor: Actor,
    rid: string,
  ): Promise<{ partnerId: string; request: BloodRequest }> {
    const request = await this.requests.get(rid);
    const { partnerId, test } = request;
    if (!partnerId || test) throw new Problem('FORBIDDEN');
    await this.partners.checkStaff(actor, partnerId);
    if (request.shelf) throw new Problem('NO_PATIENT');
    return { partnerId, request };
  }

  private viewOf(
    { entryId: id, source, donor, person, outcome, at }: Call,
    { _id: rid, pledges }: BloodRequest,
  ): CallView {
    const { name, phone } = this.keyring.open(person);
    const pledge = pledges.findLast((it) => it.donor === donor);
    // A member who was rung once is not shown again outside the daily limit, unless they are coming.
    const showsPhone = outcome !== 'never-again' && (source === 'contact' || outcome === 'coming');
    return {
      ...{ id, name, outcome },
      phone: showsPhone ? phone : null,
      at: at.toISOString(),
      pledge: pledge
        ? {
            status: pledge.status,
            arriveBy: pledge.arriveBy.toISOString(),
            withdrawUrl: `${this.settings.PUBLIC_URL}/DTD/${rid}?t=${this.signer.sign('decline', `${rid} ${pledge.donor}`)}`,
            vid: pledge.status === 'donated' ? pledge.vid : null,
          }
        : null,
    };
  }
}
