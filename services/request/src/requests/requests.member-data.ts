import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { ASKED_BY_FAMILY } from './patient-case.js';
import { needOf } from './request.presenter.js';
import { BloodRequest } from './request.schema.js';
import { RequestsService } from './requests.service.js';
import { RetentionWorker } from './retention.worker.js';

/** A requester gets no donor's contact from their export. */
@Injectable()
export class RequestsMemberData extends MemberData {
  constructor(
    @InjectModel(BloodRequest.name) private readonly model: Model<BloodRequest>,
    private readonly requests: RequestsService,
    private readonly retention: RetentionWorker,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const requests = (await this.askedBy(uid)).map((request) => ({
      ...needOf(request, this.clock.now()),
      createdAt: request.createdAt,
      endedAt: request.endedAt,
      patient: request.forgotten ? null : this.keyring.open(request.patient),
      formId: request.formId,
    }));
    return { requests };
  }

  override async documentIds({ uid }: DataSubject): Promise<(string | null)[]> {
    return (await this.askedBy(uid)).map(({ formId }) => formId);
  }

  async erase({ uid }: DataSubject): Promise<void> {
    for (const { _id } of await this.askedBy(uid)) await this.retention.disown(_id);
    // What they filed for an organization goes on without them.
    for (const rid of await this.model.distinct('_id', { requester: uid }))
      await this.requests.change(rid, null, (request) => (request.requester = newId()));
  }

  /** What was filed for an organization is that organization's, and is read through its own calls. */
  private askedBy(requester: string): Promise<BloodRequest[]> {
    return this.model.find({ requester, ...ASKED_BY_FAMILY }).lean();
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    for (const rid of await this.model.distinct('_id', { requester: from })) {
      await this.requests.change(rid, null, (request) => {
        request.requester = into;
      });
    }
  }
}
