import { Injectable } from '@nestjs/common';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Signer } from '@veersetu/platform/crypto/signer';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { FileStore } from '@veersetu/platform/files/file-store';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { SubmissionsService } from '../filing/submissions.service.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';

type Idempotency = NonNullable<BloodRequest['idempotency']>;

/** Requests that a partner's system files with an API key. */
@Injectable()
export class PartnerFilingsService {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly requests: RequestsService,
    private readonly submissions: SubmissionsService,
    private readonly files: FileStore,
    private readonly signer: Signer,
  ) {}

  async file({ actor, input, file }: Incoming<'fileRequest'>): Promise<BloodRequest> {
    const { partnerId, test } = found(actor.key);
    const { idempotencyKey, ...form } = input;
    const idempotency = idempotencyKey
      ? {
          key: hashOf(JSON.stringify([partnerId, test, idempotencyKey])),
          form: this.signer.fingerprint(JSON.stringify(form)),
        }
      : null;
    // First, since a repeat may come after the form's deadline has passed.
    const earlier = idempotency && (await this.filedBefore(idempotency));
    if (earlier) return earlier;

    const fields = await this.submissions.read(form);
    const formId = file && (await this.files.save(file));
    const filing = {
      requester: actor.uid,
      partnerId,
      test,
      reference: form.reference,
      idempotency,
    };
    try {
      return await this.requests.open({ ...fields, ...filing, formId });
    } catch (error) {
      if (!idempotency || !isDuplicate(error)) throw error;
      await this.files.discard(formId);
      return found(await this.filedBefore(idempotency));
    }
  }

  private async filedBefore({ key, form }: Idempotency): Promise<BloodRequest | null> {
    const earlier = await this.requestsRepository.filedWith(key);
    if (earlier && earlier.idempotency?.form !== form) throw new Problem('IDEMPOTENCY_KEY_REUSED');
    return earlier;
  }
}
