import { Controller } from '@nestjs/common';
import type { Parsed } from '@veersetu/contracts/calls';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { EXPIRES_AFTER_DEADLINE } from '@veersetu/domain/requests/limits';
import { after, elapsed, HOUR } from '@veersetu/domain/time/durations';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Clock } from '@veersetu/platform/time/clock';
import { BloodRequest, type Patient, type Pledge } from '../requests/request.schema.js';
import { RequestsService } from '../requests/requests.service.js';
import { CaseNotesService } from './case-notes.service.js';

type Generated = Parsed<'addGeneratedCases'>['cases'][number];

/** No phone has such a number, so nobody can be rung by mistake. */
const NO_PHONE = '0000000000';
/** The first donor of a filled case says yes this far into its time. */
const FIRST_YES = 0.25;

@Controller()
export class GeneratedCasesController {
  constructor(
    private readonly requestsService: RequestsService,
    private readonly caseNotesService: CaseNotesService,
    private readonly placeDirectory: PlaceDirectory,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  @Handles('addGeneratedCases')
  async add({
    input: { partnerId, cases },
  }: Incoming<'addGeneratedCases'>): Answer<'addGeneratedCases'> {
    const requests = await this.requestsService.addGenerated(
      cases.map((given) => ({ ...this.fieldsOf(given), partnerId })),
    );
    for (const [index, { caseId, requester }] of requests.entries()) {
      const note = cases[index]?.note;
      if (note) await this.caseNotesService.add({ caseId, partnerId }, requester, note);
    }
    return { rids: requests.map(({ _id }) => _id) };
  }

  private fieldsOf(given: Generated): Partial<BloodRequest> {
    const { owner, patientName: name, closed, note, ...need } = given;
    const patient: Patient = {
      name,
      birthDay: '1985-01-01',
      estimated: true,
      sex: 'Other',
      phone: NO_PHONE,
      relation: 'unknown',
    };
    const fields = {
      ...need,
      ...{ requester: owner, caseOwner: owner, atDesk: true, anyGroup: false },
      patient: this.keyring.seal(patient),
      anchor: this.placeDirectory.anchor(need.pincode, need.city),
    };
    if (!closed)
      return {
        ...fields,
        nextWaveAt: after(this.clock.now(), HOUR),
        timerAt: after(need.neededBy, EXPIRES_AFTER_DEADLINE),
      };
    if (closed.reason !== 'ourDonor')
      return {
        ...fields,
        status: 'cancelled',
        endedAt: closed.at,
        closingReason: closed.reason,
        patientDied: closed.reason === 'patientDied',
      };
    const pledges = Array.from({ length: need.units }, () => this.donation(given, closed.at));
    return { ...fields, status: 'fulfilled', endedAt: closed.at, pledges };
  }

  private donation({ bloodGroup, createdAt }: Generated, arriveBy: Date): Pledge {
    return {
      ...{ id: newId(), donor: newId(), vid: newId(), status: 'donated', bloodGroup, arriveBy },
      contact: this.keyring.seal({ name: 'A donor (generated)', phone: NO_PHONE }),
      pledgedAt: after(createdAt, elapsed(createdAt, arriveBy) * FIRST_YES),
      ...{ phoneHidden: true, remindAt: null, saysDonated: null },
    };
  }
}
