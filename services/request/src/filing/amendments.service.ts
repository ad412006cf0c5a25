import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { RequestFields } from '@veersetu/contracts/calls/requests';
import { MAX_CIRCLE_UNITS } from '@veersetu/domain/circles/limits';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { ANOTHER_TOWN_KM } from '@veersetu/domain/requests/limits';
import { livePledges, unitsGiven } from '@veersetu/domain/requests/progress';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { Keyring, type Sealed } from '@veersetu/platform/crypto/keyring';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Clock } from '@veersetu/platform/time/clock';
import { FormsService } from '../forms/forms.service.js';
import { moveDeadline } from '../requests/arrival.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { openNeeds, type Site } from '../requests/patient-case.js';
import { RequestAuditService } from '../requests/request-audit.service.js';
import { isStaffOf, mayVouch, RequestPolicy } from '../requests/request.policy.js';
import type { BloodRequest, Patient } from '../requests/request.schema.js';
import { RequestsService } from '../requests/requests.service.js';
import { checkBombay } from './check-bombay.js';
import { checkDates } from './check-dates.js';
import { checkUnits } from './check-units.js';
import { HospitalsService } from './hospitals.service.js';
import { patientOf } from './patient.js';

type Amendment = Partial<RequestFields>;

/** A circle's calendar is planned in units of red cells, and its request must stay one of them. */
function checkCircleNeed({ circleId, component, units }: BloodRequest, input: Amendment): void {
  if (!circleId) return;
  if ((input.bloodType ?? component) !== component) throw badField('bloodType', 'circleComponent');
  if ((input.bloodUnit ?? units) > Math.max(units, MAX_CIRCLE_UNITS))
    throw badField('bloodUnit', 'circleUnits');
}

/** What belongs to one need alone. */
function amendNeed(request: BloodRequest, input: Amendment, now: Date): void {
  checkCircleNeed(request, input);
  request.component = input.bloodType ?? request.component;
  request.anyGroup = input.anyGroup ?? request.anyGroup;
  request.units = input.bloodUnit ?? request.units;
  if (request.units < unitsGiven(request)) throw badField('bloodUnit', 'unitsBelowGiven');
  if (input.neededBy) moveDeadline(request, input.neededBy, now);
}

@Injectable()
export class AmendmentsService {
  constructor(
    private readonly requests: RequestsService,
    private readonly policy: RequestPolicy,
    private readonly requestAudit: RequestAuditService,
    private readonly hospitals: HospitalsService,
    private readonly donorChanges: DonorChangesService,
    private readonly places: PlaceDirectory,
    private readonly files: FileStore,
    private readonly forms: FormsService,
    private readonly audit: AuditService,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  async amend({ actor, input, file }: Incoming<'amendRequest'>): Promise<BloodRequest> {
    const current = await this.requests.get(input.rid);
    const standing = await this.policy.toManage(actor, current);
    checkUnits(input.bloodUnit, isStaffOf(current, standing), current.units);
    // A form sends the deadline back unchanged even when it has passed.
    const isSameDeadline = Number(input.neededBy) === Number(current.neededBy);
    checkDates(isSameDeadline ? { ...input, neededBy: undefined } : input, this.clock.now());
    const site = await this.movedSite(current, input);
    const formId = file && (await this.files.save(file));

    try {
      return await this.requests.withCase(current.caseId, async (needs) => {
        const others = openNeeds(needs).filter(({ _id }) => _id !== input.rid);
        if (
          input.bloodType !== current.component &&
          others.some(({ component }) => component === input.bloodType)
        ) {
          throw badField('bloodType', 'sameComponent');
        }
        const amended = await this.requests.change(input.rid, actor.uid, async (request, now) => {
          if (request.status !== 'open') throw new Problem('REQUEST_ENDED');
          amendNeed(request, input, now);
          await this.amendDetails(request, input, site, formId);
          await this.requestAudit.note(actor, standing, 'request.amended', input.rid);
        });
        // A group and its Oh mark are one fact, so either one brings the other along.
        const { bloodGroup, bombay } = amended.request;
        const isRegrouped = input.bloodGroup !== undefined || input.bombay !== undefined;
        const shared = isRegrouped ? { ...input, bloodGroup, bombay } : input;
        for (const { _id } of others) {
          await this.requests.change(_id, actor.uid, (need) =>
            this.amendDetails(need, shared, site, formId),
          );
        }
        return amended.request;
      });
    } finally {
      if (formId) await this.forms.discardIfUnused([formId, current.formId]);
    }
  }

  /** An organization's word stands in for the hospital's form. Whoever filed it cannot give that word. */
  async vouch({ actor, input: { rid } }: Incoming<'vouchForRequest'>): Promise<BloodRequest> {
    const request = await this.requests.get(rid);
    const standing = await this.policy.toFollow(actor, request);
    if (request.status !== 'open') throw new Problem('REQUEST_ENDED');
    if (!request.unverified) return request;
    if (!mayVouch(request, standing) || actor.uid === request.requester)
      throw new Problem('FORBIDDEN');

    await this.requests.withCase(request.caseId, async (needs) => {
      for (const { _id } of openNeeds(needs))
        await this.requests.change(_id, actor.uid, (need) => (need.unverified = false));
      await this.audit.record(actor, 'request.vouched', rid);
      if (standing.partnerId) await this.requestAudit.note(actor, standing, 'request.vouched', rid);
    });
    return this.requests.get(rid);
  }

  /** What belongs to the case. Only what the amendment names is touched. */
  private async amendDetails(
    need: BloodRequest,
    input: Amendment,
    site: Site | undefined,
    formId: string | undefined,
  ): Promise<void> {
    if (site && this.places.kmBetween(need.anchor, site.anchor) > ANOTHER_TOWN_KM) {
      for (const pledge of livePledges(need)) pledge.unconfirmed = true;
    }
    Object.assign(need, site, formId && { formId, unverified: false });
    need.patient = this.amendedPatient(need.patient, input);
    need.bloodGroup = input.bloodGroup ?? need.bloodGroup;
    need.bombay = input.bombay ?? need.bombay;
    checkBombay(need);
    await this.donorChanges.releaseUnfit(need);
  }

  private async movedSite(request: BloodRequest, input: Amendment): Promise<Site | undefined> {
    const { hospitalName, cityName, pinCode } = input;
    if (!hospitalName && !cityName && !pinCode) return undefined;
    const pincode = pinCode ?? request.pincode;
    // The city follows the pincode, unless the move is within the town that was typed.
    const km = this.places.kmBetween(request.anchor, this.places.anchor(pincode, request.city));
    const city = cityName ?? (km > ANOTHER_TOWN_KM ? undefined : request.city);
    const site = await this.hospitals.locate(hospitalName ?? request.hospital, city, pincode);
    // A form sends the hospital back unchanged, which must not undo a centre's claim.
    const isSame = site.hospital === request.hospital && pincode === request.pincode;
    return isSame ? { ...site, centreId: request.centreId } : site;
  }

  /** Sealing again gives a new ciphertext, which would look like a change to tell the donors of. */
  private amendedPatient(sealed: Sealed<Patient>, input: Amendment): Sealed<Patient> {
    const was = this.keyring.open(sealed);
    const patient = patientOf(input, this.clock.today(), was);
    return isDeepStrictEqual(patient, was) ? sealed : this.keyring.seal(patient);
  }
}
