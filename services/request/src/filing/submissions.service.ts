import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { ShortRequestFields } from '@veersetu/contracts/calls/requests';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { NEEDED_BY } from '@veersetu/domain/requests/limits';
import { dayOf } from '@veersetu/domain/time/days';
import { after, elapsed } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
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
import {
  caseDetailsOf,
  familyOf,
  latestNeed,
  mayAddNeed,
  openNeeds,
} from '../requests/patient-case.js';
import { RequestAuditService } from '../requests/request-audit.service.js';
import { isStaffOf, RequestPolicy } from '../requests/request.policy.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { AllowancesService, type Gap } from './allowances.service.js';
import { checkBombay } from './check-bombay.js';
import { checkDates } from './check-dates.js';
import { checkUnits } from './check-units.js';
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
    private readonly knownPartnersService: KnownPartnersService,
    private readonly auditService: AuditService,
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
    const { idempotencyKey, ...form } = input;
    const opened = await this.openOnce(
      this.idempotencyOf(actor, idempotencyKey, form),
      file,
      async () => ({ ...(await this.read(form)), requester: actor.uid }),
    );
    if ('endsAt' in opened) {
      return { code: 'TOO_SOON', activeRid: opened.rid, allowedFrom: opened.endsAt.toISOString() };
    }
    return { code: 'SUBMITTED', rid: opened._id };
  }

  /** The short request, from a member, from staff for a caller, or from a partner's system. */
  async file({ actor, input, file }: Incoming<'fileRequest'>): Promise<BloodRequest> {
    const { idempotencyKey, ...form } = input;
    const filer = await this.filerOf(actor, form.partnerId);
    checkUnits(form.bloodUnit, filer !== null);
    const opened = await this.openOnce(
      this.idempotencyOf(actor, idempotencyKey, form),
      file,
      async () => ({
        ...(await this.read({
          ...form,
          phoneNumber: form.phoneNumber ?? (await this.phoneOf(actor)),
        })),
        ...{ requester: actor.uid, reference: form.reference },
        ...(filer ?? { unverified: !file }),
      }),
    );
    if (!('endsAt' in opened)) return opened;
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
      if (source.partnerId !== named.partnerId) await this.policy.toManage(actor, source);
      checkUnits(input.bloodUnit, isStaffOf(source, standing));
      checkDates(input, now);
      if (openNeeds(needs).some((need) => need.component === component))
        throw badField('bloodType', 'sameComponent');

      // The limit is on a family. A helpline adds needs for many patients in a day.
      if (familyOf(source) && !isStaffOf(source, standing))
        await this.allowances.countAddedNeed(source.requester, now);
      await this.requestAudit.note(actor, standing, 'request.need-added', rid);
      return this.requests.open({
        ...caseDetailsOf(source),
        component,
        reference: input.reference ?? source.reference,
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

  private idempotencyOf(actor: Actor, key: string | undefined, form: object): Idempotency | null {
    return key ? idempotencyOf(actor, key, form, this.signer) : null;
  }

  /** A repeat under the same key answers the first request, also while that is still being stored. */
  private async openOnce(
    idempotency: Idempotency | null,
    file: UploadedFile | undefined,
    readFields: () => Promise<Partial<BloodRequest> & { requester: string }>,
  ): Promise<BloodRequest | Gap> {
    // First, since a repeat may come after the form's deadline has passed.
    const earlier = await this.filedBefore(idempotency);
    if (earlier) return earlier;

    const opened = await this.open({ ...(await readFields()), idempotency }, file).catch(
      async (error: unknown) => {
        if (!isDuplicate(error)) throw error;
        return found(await this.filedBefore(idempotency));
      },
    );
    // The gap may have been started by this very request, sent twice at once.
    return ('endsAt' in opened && (await this.filedBefore(idempotency))) || opened;
  }

  /** Stores the form and opens the request, unless it is a member's own and their gap is running. */
  private async open(
    fields: Partial<BloodRequest> & { requester: string },
    file: UploadedFile | undefined,
  ): Promise<BloodRequest | Gap> {
    const formId = file ? await this.files.save(file) : null;
    try {
      return await this.transactions.run(async () => {
        if (fields.partnerId) {
          const request = await this.requests.open({ ...fields, formId });
          if (request.atDesk)
            await this.auditService.recordFor(
              fields.partnerId,
              { uid: fields.requester },
              'request.filed',
              request._id,
            );
          return request;
        }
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

  /** What marks a request as an organization's. Null when a member asks for their own patient. */
  private async filerOf(
    actor: Actor,
    partnerId: string | undefined,
  ): Promise<Partial<BloodRequest> | null> {
    if (partnerId) await this.knownPartnersService.checkStaff(actor, partnerId);
    if (actor.key) return { partnerId: actor.key.partnerId, test: actor.key.test };
    return partnerId ? { partnerId, atDesk: true, caseOwner: actor.uid } : null;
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
