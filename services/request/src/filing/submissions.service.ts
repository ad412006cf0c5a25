import { Injectable } from '@nestjs/common';
import type { RequestFields } from '@veersetu/contracts/calls/requests';
import { NEEDED_BY } from '@veersetu/domain/requests/limits';
import { isConfirmationOpen } from '@veersetu/domain/requests/progress';
import { after } from '@veersetu/domain/time/durations';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { RequestAuditService } from '../requests/request-audit.service.js';
import { RequestPolicy } from '../requests/request.policy.js';
import { BloodRequest, type Patient } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { AllowancesService } from './allowances.service.js';
import { checkBombay } from './check-bombay.js';
import { checkDates } from './check-dates.js';
import { HospitalsService } from './hospitals.service.js';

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
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async submit({ actor, input, file }: Incoming<'requestBlood'>): Answer<'requestBlood'> {
    const fields = await this.read(input);
    const formId = await this.files.save(file);
    const outcome = await this.transactions.run(async (): Answer<'requestBlood'> => {
      const gap = await this.allowances.gapOf(actor.uid);
      if (gap)
        return { code: 'TOO_SOON', activeRid: gap.rid, allowedFrom: gap.endsAt.toISOString() };
      const request = await this.requests.open({ ...fields, formId, requester: actor.uid });
      await this.allowances.startGap(request);
      return { code: 'SUBMITTED', rid: request._id };
    });
    if (outcome.code !== 'SUBMITTED') await this.files.discard(formId);
    return outcome;
  }

  addNeed({ actor, input }: Incoming<'addNeed'>): Promise<BloodRequest> {
    return this.transactions.run(async () => {
      const now = this.clock.now();
      const first = await this.requests.get(input.rid);
      const standing = await this.policy.toManage(actor, first);
      if (first.closedAsFalse || first.forgotten) throw new Problem('REQUEST_ENDED');
      checkDates(input, now);
      if (!isConfirmationOpen(first.endedAt, now)) throw new Problem('REQUEST_ENDED');

      const { caseId, requester, partnerId, test, patient, formId, bloodGroup, bombay } = first;
      const { hospital, city, pincode, anchor, centreId } = first;
      const component = input.bloodType;
      const isAsked = await this.requestsRepository.exists({ caseId, component, status: 'open' });
      if (isAsked || component === first.component) throw badField('bloodType', 'sameComponent');
      await this.allowances.countAddedNeed(requester, now);
      await this.requestAudit.note(actor, standing, 'request.need-added', input.rid);

      return this.requests.open({
        ...{ caseId, requester, partnerId, test, patient, formId, bloodGroup, bombay },
        ...{ hospital, city, pincode, anchor, centreId },
        component,
        units: input.bloodUnit,
        anyGroup: input.anyGroup ?? first.anyGroup,
        neededBy: input.neededBy ?? after(now, NEEDED_BY.default),
      });
    });
  }

  /** Turns the form into a request's fields, or refuses it. */
  async read(input: RequestFields): Promise<Partial<BloodRequest>> {
    const now = this.clock.now();
    checkDates(input, now);
    checkBombay(input);
    return {
      ...(await this.hospitals.locate(input.hospitalName, input.cityName, input.pinCode)),
      patient: this.keyring.seal<Patient>({
        name: input.patientName,
        birthDay: input.patientDOB,
        sex: input.patientSex,
        phone: input.phoneNumber,
        relation: input.patientRelative,
      }),
      bloodGroup: input.bloodGroup,
      bombay: input.bombay ?? false,
      component: input.bloodType,
      units: input.bloodUnit,
      anyGroup: input.anyGroup ?? false,
      neededBy: input.neededBy ?? after(now, NEEDED_BY.default),
    };
  }
}
