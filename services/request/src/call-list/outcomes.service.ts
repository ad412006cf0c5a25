import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import type { Refusal } from '@veersetu/contracts/calls/pledges';
import { pastDayFault } from '@veersetu/domain/accounts/person';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { eligibilityOn } from '@veersetu/domain/eligibility/eligibility';
import { restDays } from '@veersetu/domain/eligibility/rests';
import { healthOf } from '@veersetu/domain/helplines/call-list';
import { isGuest } from '@veersetu/domain/helplines/guests';
import { KEPT_AFTER_END } from '@veersetu/domain/privacy/limits';
import { QUIET_AFTER_DECLINE } from '@veersetu/domain/requests/limits';
import { livePledges } from '@veersetu/domain/requests/progress';
import { addDays, latestOf, startOf } from '@veersetu/domain/time/days';
import { after } from '@veersetu/domain/time/durations';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { ContactsRepository, type OpenContact } from '../contacts/contacts.repository.js';
import { DonationsService } from '../donations/donations.service.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { GuestsRepository } from '../donors/guests.repository.js';
import { PledgesService } from '../pledges/pledges.service.js';
import { BloodRequest } from '../requests/request.schema.js';
import { CallListService } from './call-list.service.js';
import { Call } from './call.schema.js';
import { CandidatesService, type Callee } from './candidates.service.js';

type Outcome = Parsed<'recordCallOutcome'>;
type Rung = Pick<Callee, 'entryId' | 'source' | 'person' | 'donor' | 'contact'>;

/** A helpline learns that a member cannot give, and never why. */
function problemOf({ code }: Refusal): Problem {
  if (code === 'TOO_LATE') return badField('arriveBy', 'afterDeadline');
  return new Problem(code === 'REQUEST_ENDED' || code === 'REQUEST_FULL' ? code : 'NOT_ELIGIBLE');
}

/** What follows from a call. */
@Injectable()
export class OutcomesService {
  constructor(
    @InjectModel(Call.name) private readonly calls: Model<Call>,
    private readonly callList: CallListService,
    private readonly candidates: CandidatesService,
    private readonly contacts: ContactsRepository,
    private readonly donors: DonorsRepository,
    private readonly guests: GuestsRepository,
    private readonly donations: DonationsService,
    private readonly pledges: PledgesService,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  async record(partnerId: string, request: BloodRequest, input: Outcome): Promise<Call> {
    const { rid, id: entryId, outcome } = input;
    const fault = input.lastDonation && pastDayFault(input.lastDonation, this.clock.today());
    if (fault) throw badField('lastDonation', fault);
    const rung = await this.find(partnerId, request, entryId);

    const donor =
      outcome === 'coming' ? await this.pledge(rung, request, input.arriveBy) : rung.donor;
    if (outcome !== 'coming' && outcome !== 'no-answer')
      await this.refuse(partnerId, rung, request, input);

    const at = this.clock.now();
    const { source, person } = rung;
    const call = {
      partnerId,
      source,
      donor,
      outcome,
      at,
      person: this.keyring.seal(person),
      phoneMark: this.signer.fingerprint(person.phone),
      forgetAt: after(at, KEPT_AFTER_END),
    };
    return this.calls
      .findOneAndUpdate({ rid, entryId }, call, { upsert: true, returnDocument: 'after' })
      .orFail()
      .lean();
  }

  /** One of the organization's contacts, a member whom it was shown, or someone whom it has rung about this. */
  private async find(partnerId: string, request: BloodRequest, entryId: string): Promise<Rung> {
    const contacts = await this.contacts.find({ _id: entryId, partnerId });
    const [own] = await this.candidates.identify(contacts, request, this.clock.now());
    const earlier = await this.calls.findOne({ rid: request._id, entryId, partnerId }).lean();
    // A guest keeps their pledge, though the contact's name or number is corrected afterwards.
    if (own) return { ...own, donor: earlier?.donor ?? own.donor };
    if (earlier) return { ...earlier, person: this.keyring.open(earlier.person) };

    const { shown } = await this.callList.switchboardOf(partnerId);
    const { uid } = found(shown.find((it) => it.entryId === entryId));
    const { name, phone } = await this.donors.refresh(uid);
    return {
      entryId,
      source: 'member',
      donor: uid,
      person: { name: found(name), phone: found(phone) },
    };
  }

  private async pledge(
    rung: Rung,
    request: BloodRequest,
    arriveBy: Date | undefined,
  ): Promise<string> {
    const { contact } = rung;
    const today = this.clock.today();
    if (
      contact &&
      !eligibilityOn(today, healthOf(contact.donor, today), giftAskedFor(request.component))
        .eligible
    )
      throw new Problem('NOT_ELIGIBLE');

    const uid =
      contact && (!rung.donor || isGuest(rung.donor))
        ? await this.asGuest(contact, rung.donor)
        : found(rung.donor);
    const answer = await this.pledges.accept(
      { rid: request._id, uid },
      { arriveBy, hidePhone: false },
    );
    if (!('details' in answer)) throw problemOf(answer);
    return uid;
  }

  private async asGuest({ donor }: OpenContact, known: string | null): Promise<string> {
    const uid = await this.guests.remember(donor, known ?? undefined);
    const { birthDay: estimatedBirthDay, sex } = healthOf(donor, this.clock.today());
    await this.donors.update(uid, {
      bloodGroup: donor.bloodGroup,
      bombay: donor.bombay,
      sex,
      estimatedBirthDay,
      alertsOn: false,
    });
    if (donor.lastDonation) await this.donations.recordOwn(uid, donor.lastDonation, 'wholeBlood');
    return uid;
  }

  private async refuse(
    partnerId: string,
    { donor, contact, person }: Rung,
    request: BloodRequest,
    { outcome, lastDonation }: Outcome,
  ): Promise<void> {
    const [now, today] = [this.clock.now(), this.clock.today()];
    const hasPledged = livePledges(request).some((pledge) => pledge.donor === donor);
    // Whoever answers a wrong number does not speak for the member.
    if (donor && (hasPledged || outcome !== 'wrong-number'))
      await this.pledges.decline({ rid: request._id, uid: donor });

    if (outcome === 'gave-recently') {
      const day = lastDonation ?? today;
      if (contact)
        await this.contacts.replace(contact, {
          ...contact.donor,
          lastDonationUnread: false,
          lastDonation: latestOf(day, contact.donor.lastDonation ?? day),
        });
      // Hearsay puts no donation on a member's record. It pauses them, which they can end.
      if (donor)
        await this.donors.keepQuiet(
          donor,
          startOf(
            addDays(
              day,
              restDays('wholeBlood', 'wholeBlood', (await this.donors.get(donor)).sex ?? 'Other'),
            ),
          ),
        );
    } else if (outcome === 'not-now') {
      if (contact)
        await this.contacts.update(contact._id, { quietUntil: after(now, QUIET_AFTER_DECLINE) });
    } else if (outcome === 'wrong-number' && contact) {
      await this.contacts.update(contact._id, { wrongNumber: true });
    } else await this.contacts.neverRingAgain(partnerId, person.phone);
  }
}
