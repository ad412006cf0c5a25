import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { ShortRequestFields } from '@veersetu/contracts/calls/requests';
import { NEEDED_BY } from '@veersetu/domain/requests/limits';
import { dayOf } from '@veersetu/domain/time/days';
import { after, elapsed } from '@veersetu/domain/time/durations';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { FileStore } from '@veersetu/platform/files/file-store';
import type { UploadedFile } from '@veersetu/platform/files/inspect-upload';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { FormsService } from '../forms/forms.service.js';
import { caseDetailsOf, latestNeed, mayAddNeed, openNeeds } from '../requests/patient-case.js';
import { RequestAuditService } from '../requests/request-audit.service.js';
import { RequestPolicy } from '../requests/request.policy.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { AllowancesService, type Gap } from './allowances.service.js';
import { checkBombay } from './check-bombay.js';
import { checkDates } from './check-dates.js';
import { HospitalsService } from './hospitals.service.js';
import { idempotencyOf, type Idempotency } from './idempotency.js';
import { patientOf } from './patient.js';

@Injectable()
export class SubmissionsService {
  constructor(
    private readonly allowances: AllowancesService,
    private readonly requestsRepository: RequestsRepository,
    private readonly requests: RequestsService,
    private readonly policy: RequestPolicy,
    private readonly requestAudit: RequestAuditService,
    private readonly hospitals: HospitalsService,
    private readonly files: FileStore,
    private readonly forms: FormsService,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async submit({ actor, input, file }: Incoming<'requestBlood'>): Answer<'requestBlood'> {
    const opened = await this.open({ ...(await this.read(input)), requester: actor.uid }, file);
    if ('endsAt' in opened) {
      return { code: 'TOO_SOON', activeRid: opened.rid, allowedFrom: opened.endsAt.toISOString() };
    }
    return { code: 'SUBMITTED', rid: opened._id };
  }

  /** The short request, from a member or from a partner's system. */
  async file({ actor, input, file }: Incoming<'fileRequest'>): Promise<BloodRequest> {
    const { idempotencyKey, ...form } = input;
    const idempotency = idempotencyKey
      ? idempotencyOf(actor, idempotencyKey, form, this.signer)
      : null;
    // First, since a repeat may come after the form's deadline has passed.
    const earlier = await this.filedBefore(idempotency);
    if (earlier) return earlier;

    const { uid: requester, key } = actor;
    const fields = {
      ...(await this.read({
        ...form,
        phoneNumber: form.phoneNumber ?? (await this.phoneOf(actor)),
      })),
      ...{ requester, idempotency, reference: form.reference },
      ...(key ? { partnerId: key.partnerId, test: key.test } : { unverified: !file }),
    };
    const opened = await this.open(fields, file).catch(async (error: unknown) => {
      if (!isDuplicate(error)) throw error;
      return found(await this.filedBefore(idempotency));
    });
    if (!('endsAt' in opened)) return opened;
    // The gap may have been started by this very request, sent twice at once.
    const twin = await this.filedBefore(idempotency);
    if (twin) return twin;
    throw new Problem('TOO_SOON', { retryAfterMs: elapsed(this.clock.now(), opened.endsAt) });
  }

  async addNeed({ actor, input }: Incoming<'addNeed'>): Promise<BloodRequest> {
    const { rid, bloodType: component } = input;
    const named = await this.requests.get(rid);
    const standing = await this.policy.toManage(actor, named);

    return this.requests.withCase(named.caseId, async (needs) => {
      const now = this.clock.now();
      const source = found(openNeeds(needs).find(({ _id }) => _id === rid) ?? latestNeed(needs));
      if (!mayAddNeed(source, now)) throw new Problem('REQUEST_ENDED');
      checkDates(input, now);
      if (openNeeds(needs).some((need) => need.component === component))
        throw badField('bloodType', 'sameComponent');

      await this.allowances.countAddedNeed(source.requester, now);
      await this.requestAudit.note(actor, standing, 'request.need-added', rid);
      return this.requests.open({
        ...caseDetailsOf(source),
        component,
        units: input.bloodUnit,
        anyGroup: input.anyGroup ?? source.anyGroup,
        neededBy: input.neededBy ?? after(now, NEEDED_BY.default),
      });
    });
  }

  /** Turns the form into a request's fields, or refuses it. */
  async read(input: ShortRequestFields): Promise<Partial<BloodRequest>> {
    const now = this.clock.now();
    checkDates(input, now);
    checkBombay(input);
    return {
      ...(await this.hospitals.locate(input.hospitalName, input.cityName, input.pinCode)),
      patient: this.keyring.seal(patientOf(input, dayOf(now))),
      bloodGroup: input.bloodGroup,
      bombay: input.bombay ?? false,
      component: input.bloodType,
      units: input.bloodUnit,
      anyGroup: input.anyGroup ?? false,
      neededBy: input.neededBy ?? after(now, NEEDED_BY.default),
    };
  }

  /** Stores the form and opens the request, unless it is a member's own and their gap is running. */
  private async open(
    fields: Partial<BloodRequest> & { requester: string },
    file: UploadedFile | undefined,
  ): Promise<BloodRequest | Gap> {
    const formId = file ? await this.files.save(file) : null;
    try {
      return await this.transactions.run(async () => {
        if (fields.partnerId) return this.requests.open({ ...fields, formId });
        const gap = await this.allowances.gapOf(fields.requester);
        if (gap) return gap;
        const request = await this.requests.open({ ...fields, formId });
        await this.allowances.startGap(request);
        return request;
      });
    } finally {
      await this.forms.discardIfUnused([formId]);
    }
  }

  private async filedBefore(idempotency: Idempotency | null): Promise<BloodRequest | null> {
    const earlier = idempotency && (await this.requestsRepository.filedWith(idempotency.key));
    if (earlier && earlier.idempotency?.form !== idempotency.form)
      throw new Problem('IDEMPOTENCY_KEY_REUSED');
    return earlier;
  }

  private async phoneOf({ uid, key }: Actor): Promise<string | undefined> {
    if (key) return undefined;
    return (await this.serviceClient.call('describeMember', { uid })).phone ?? undefined;
  }
}
