import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { WatchedRequest } from '@veersetu/contracts/calls/console-requests';
import type { Event } from '@veersetu/contracts/events';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Outbox } from '@veersetu/platform/events/outbox';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { watchedOf } from '../requests/watched-request.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { PatientMark } from './patient-mark.schema.js';
import { SamePatientService } from './same-patient.service.js';

/** Requests that an administrator should look at. A flag stops nothing. */
@Controller()
export class FlagsController {
  constructor(
    @InjectModel(PatientMark.name) private readonly marks: Model<PatientMark>,
    private readonly samePatient: SamePatientService,
    private readonly donors: DonorsRepository,
    private readonly requests: RequestsService,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  @OnEvent('request.opened')
  async opened({ data: { rid, requester, test, shelf } }: Event<'request.opened'>): Promise<void> {
    if (test || shelf) return;
    await this.samePatient.follow(rid);
    if (await this.donors.isInGoodStanding(requester)) return;
    await this.transactions.run(async () => {
      const { modifiedCount } = await this.marks.updateOne({ _id: rid }, { requesterHeld: true });
      if (modifiedCount > 0)
        await this.outbox.add('request.flagged', rid, { rid, why: 'requesterHeld' });
    });
  }

  @OnEvent('request.patient-changed', 'request.ended')
  async changed({ data }: Event<'request.patient-changed' | 'request.ended'>): Promise<void> {
    if (!data.test && !data.shelf) await this.samePatient.follow(data.rid);
  }

  @Handles('listSamePatient')
  async list({ input }: Incoming<'listSamePatient'>): Answer<'listSamePatient'> {
    const query = { filter: { flagged: true, endedAt: null }, sort: { createdAt: -1 } } as const;
    const { items, total } = await findPage(this.marks, query, input, async ({ _id, earlier }) => ({
      request: await this.watched(_id),
      earlier: await Promise.all(earlier.map((rid) => this.watched(rid))),
    }));
    return { items: await Promise.all(items), total };
  }

  @Handles('clearSamePatient')
  clear({ actor, input: { rid } }: Incoming<'clearSamePatient'>): Answer<'clearSamePatient'> {
    return this.transactions.run(async () => {
      const { flagged } = found(await this.marks.findByIdAndUpdate(rid, { flagged: false }));
      if (flagged) await this.audit.record(actor, 'request.flag-cleared', rid);
      return {};
    });
  }

  private async watched(rid: string): Promise<WatchedRequest> {
    return watchedOf(await this.requests.get(rid), this.clock.now());
  }
}
