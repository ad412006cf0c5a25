import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { KEPT_AFTER_END, REMOVED_NAME } from '@veersetu/domain/privacy/limits';
import { before } from '@veersetu/domain/time/durations';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { FormsService } from '../forms/forms.service.js';
import { end } from './lifecycle.js';
import { BloodRequest, type Patient } from './request.schema.js';
import { RequestsService } from './requests.service.js';

export const NO_CONTACT = { name: REMOVED_NAME, phone: '' };

/** It keeps a request's shape for those who read one. `forgotten` tells them that it is nobody. */
export const NO_PATIENT: Patient = {
  ...NO_CONTACT,
  birthDay: '1900-01-01',
  sex: 'Other',
  relation: 'unknown',
};

/** Deletes who a request was about, and keeps what blood was needed where, and how it ended. */
@Injectable()
export class RetentionWorker extends DueWork {
  readonly queue = 'retention';

  constructor(
    @InjectModel(BloodRequest.name) private readonly model: Model<BloodRequest>,
    private readonly requests: RequestsService,
    private readonly forms: FormsService,
    private readonly keyring: Keyring,
  ) {
    super();
  }

  async findDue(now: Date): Promise<Due[]> {
    const due = { purged: { $ne: true }, endedAt: { $lte: before(now, KEPT_AFTER_END) } };
    return dueIds(await this.model.find(due, '_id').limit(SWEEP_BATCH));
  }

  run(rid: string): Promise<void> {
    return this.forget(rid, (request) => {
      request.purged = true;
      for (const pledge of request.pledges) {
        Object.assign(pledge, { contact: this.keyring.seal(NO_CONTACT), phoneHidden: true });
      }
    });
  }

  /** For an erased requester or an abandoned partner. Its donors stay for now, since one may still be owed a certificate. */
  disown(rid: string): Promise<void> {
    return this.forget(rid, (request, now) => {
      if (request.status === 'open') end(request, 'cancelled', now);
      request.requester = newId();
    });
  }

  private async forget(
    rid: string,
    besides: (request: BloodRequest, now: Date) => void,
  ): Promise<void> {
    const { formId } = await this.requests.get(rid);
    await this.forms.release(formId, rid, () =>
      this.requests.change(rid, null, (request, now) => {
        besides(request, now);
        request.patient = this.keyring.seal(NO_PATIENT);
        request.formId = request.reference = request.idempotency = null;
        request.forgotten = true;
      }),
    );
  }
}
