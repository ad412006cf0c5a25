import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { RequestFields } from '@veersetu/contracts/calls/requests';
import { unitsGiven } from '@veersetu/domain/requests/progress';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { Keyring, type Sealed } from '@veersetu/platform/crypto/keyring';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Clock } from '@veersetu/platform/time/clock';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { moveDeadline } from '../requests/arrival.js';
import { checkBombay } from './check-bombay.js';
import { checkDates } from './check-dates.js';
import { FormsService } from '../forms/forms.service.js';
import { HospitalsService, type Site } from './hospitals.service.js';
import { end } from '../requests/lifecycle.js';
import { RequestAuditService } from '../requests/request-audit.service.js';
import type { BloodRequest, Patient } from '../requests/request.schema.js';
import { RequestsService } from '../requests/requests.service.js';
import { RequestPolicy } from '../requests/request.policy.js';

type Amendment = Partial<RequestFields>;

@Injectable()
export class AmendmentsService {
  constructor(
    private readonly requests: RequestsService,
    private readonly policy: RequestPolicy,
    private readonly requestAudit: RequestAuditService,
    private readonly hospitals: HospitalsService,
    private readonly donorChanges: DonorChangesService,
    private readonly files: FileStore,
    private readonly forms: FormsService,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  async amend({ actor, input, file }: Incoming<'amendRequest'>): Promise<BloodRequest> {
    const current = await this.requests.get(input.rid);
    const standing = await this.policy.toManage(actor, current);
    // A form sends the deadline back unchanged even when it has passed.
    const isSameDeadline = Number(input.neededBy) === Number(current.neededBy);
    checkDates(isSameDeadline ? { ...input, neededBy: undefined } : input, this.clock.now());
    const site = await this.movedSite(current, input);
    const formId = file && (await this.files.save(file));

    try {
      const amended = await this.requests.change(input.rid, actor.uid, async (request, now) => {
        if (request.status !== 'open') throw new Problem('REQUEST_ENDED');
        Object.assign(request, site, {
          patient: this.amendedPatient(request.patient, input),
          formId: formId ?? request.formId,
          bloodGroup: input.bloodGroup ?? request.bloodGroup,
          bombay: input.bombay ?? request.bombay,
          component: input.bloodType ?? request.component,
          anyGroup: input.anyGroup ?? request.anyGroup,
          units: input.bloodUnit ?? request.units,
        });
        if (input.neededBy) moveDeadline(request, input.neededBy, now);
        checkBombay(request);
        if (request.units < unitsGiven(request)) throw badField('bloodUnit', 'unitsBelowGiven');
        await this.donorChanges.releaseUnfit(request);
        await this.requestAudit.note(actor, standing, 'request.amended', input.rid);
      });
      return amended.request;
    } finally {
      if (formId) await this.forms.discardIfUnused([formId, current.formId]);
    }
  }

  async cancel({ actor, input }: Incoming<'cancelRequest'>): Promise<BloodRequest> {
    const cancelled = await this.requests.change(input.rid, actor.uid, async (request, now) => {
      const standing = await this.policy.toManage(actor, request);
      if (request.status === 'cancelled') return;
      if (request.status !== 'open') throw new Problem('REQUEST_ENDED');
      end(request, 'cancelled', now);
      await this.requestAudit.note(actor, standing, 'request.cancelled', input.rid);
    });
    return cancelled.request;
  }

  private async movedSite(request: BloodRequest, input: Amendment): Promise<Site | undefined> {
    const { hospitalName, cityName, pinCode } = input;
    if (!hospitalName && !cityName && !pinCode) return undefined;
    return this.hospitals.locate(
      hospitalName ?? request.hospital,
      cityName ?? request.city,
      pinCode ?? request.pincode,
    );
  }

  /** Sealing again gives a new ciphertext, which would look like a change to tell the donors of. */
  private amendedPatient(sealed: Sealed<Patient>, input: Amendment): Sealed<Patient> {
    const was = this.keyring.open(sealed);
    const patient: Patient = {
      name: input.patientName ?? was.name,
      birthDay: input.patientDOB ?? was.birthDay,
      sex: input.patientSex ?? was.sex,
      phone: input.phoneNumber ?? was.phone,
      relation: input.patientRelative ?? was.relation,
    };
    const isSame = isDeepStrictEqual(Object.entries(patient), Object.entries(was));
    return isSame ? sealed : this.keyring.seal(patient);
  }
}
