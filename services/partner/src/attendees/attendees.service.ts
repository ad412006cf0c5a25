import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { comparable } from '@veersetu/domain/input/text';
import { compareNames } from '@veersetu/domain/people/names';
import { PeopleIndex } from '@veersetu/domain/people/same-person';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { AttendeeIndex } from './attendee-index.js';
import { Attendee, hasGiven, isEditable, type Person } from './attendee.schema.js';
import { AttendeesRepository } from './attendees.repository.js';

/** Someone named at the desk or on a roster, with the member who they are, or may be. */
export interface IdentifiedPerson {
  person: Person;
  uid: string | null;
  candidate: string | null;
  namesDiffer?: boolean;
}

/** Who is at a camp, and how the same person is known again. */
@Injectable()
export class AttendeesService {
  constructor(
    @InjectModel(Attendee.name) private readonly attendeeModel: Model<Attendee>,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  /** Call this within `CampsService.change`. The desk may have added the member already. */
  async addExpected(campId: string, uid: string, person: Person): Promise<void> {
    if (await this.attendeesRepository.findMember(campId, uid)) return;
    const attendee = this.merge(campId, { person, uid, candidate: null });
    await this.attendeeModel.create({ ...attendee, status: 'coming', expected: true });
  }

  /** Asks another service, so call this before the transaction. */
  async identify<T extends { person: Person }>(people: T[]): Promise<(T & IdentifiedPerson)[]> {
    const phones = people.flatMap(({ person }) => person.phone ?? []);
    const members = await this.serviceClient.call('findMembersByContact', {
      emails: people.flatMap(({ person }) => person.email ?? []),
      phones,
    });
    const provedBy = await this.serviceClient.call('findAccountsByPhone', { phones });
    const index = new PeopleIndex<string>();
    for (const member of members) index.add(member, member.uid);
    const ownerOf = new Map([
      ...members.flatMap(({ email, uid }) => (email ? [[email, uid] as const] : [])),
      ...provedBy.map(({ phone, uid }) => [phone, uid] as const),
    ]);

    return people.map((it) => {
      const { same, unsure } = index.find(it.person);
      const owner = ownerOf.get(it.person.email ?? '') ?? ownerOf.get(it.person.phone ?? '');
      // Anyone can type a name and a phone into a profile, so among several the proved contact decides.
      const uid = same.length > 1 ? same.find((one) => one === owner) : same[0];
      const namesDiffer = !uid && owner !== undefined && !unsure.includes(owner);
      return {
        ...it,
        uid: uid ?? null,
        namesDiffer,
        candidate: uid ? null : (owner ?? unsure[0] ?? null),
      };
    });
  }

  async indexAt(campId: string, except?: string): Promise<AttendeeIndex<Attendee>> {
    const index = new AttendeeIndex<Attendee>();
    for (const attendee of await this.attendeesRepository.findAtCamp(campId)) {
      if (attendee._id !== except)
        index.add({ uid: attendee.uid, person: this.personOf(attendee) }, attendee);
    }
    return index;
  }

  personOf({ person }: Attendee): Person {
    return this.keyring.open(person);
  }

  /** A new row, or a known one with what has been said since. Nothing is stored yet. */
  merge(campId: string, named: IdentifiedPerson, known?: Attendee): Attendee {
    if (!known) {
      const fresh = { _id: newId(), campId, expected: false, gift: null, confirmedBy: null };
      return {
        ...fresh,
        status: 'checkedIn',
        uid: named.uid,
        candidate: named.candidate,
        namesDiffer: named.namesDiffer,
        ...this.detailsOf(named.person),
      };
    }
    if (hasGiven(known) && !isEditable(known)) return known;

    const [earlier, { person }] = [this.personOf(known), named];
    const contacts = known.expected
      ? earlier
      : { phone: person.phone ?? earlier.phone, email: person.email ?? earlier.email };
    const isCorrected = person.email !== null && person.email !== earlier.email;
    const candidate = named.candidate ?? (isCorrected ? null : (known.candidate ?? null));
    return {
      ...known,
      uid: known.uid ?? named.uid,
      candidate,
      namesDiffer: named.candidate ? named.namesDiffer : known.namesDiffer,
      candidateRuledOut: candidate === known.candidate && known.candidateRuledOut,
      ...this.detailsOf({
        ...earlier,
        ...contacts,
        bloodGroup: person.bloodGroup ?? earlier.bloodGroup,
      }),
    };
  }

  detailsOf(person: Person): Pick<Attendee, 'person' | 'marks'> {
    const { name, phone, email } = person;
    // The first release marked a phone only together with the name, and its rows are found by that.
    const marked = [email, phone, phone && `${phone} ${comparable(name)}`];
    return {
      person: this.keyring.seal(person),
      marks: marked.flatMap((mark) => (mark ? this.signer.fingerprint(mark) : [])),
    };
  }

  /** Whether a certificate would be made or sent differently. */
  differ(one: Attendee, other: Attendee): boolean {
    return one.uid !== other.uid || !isDeepStrictEqual(this.personOf(one), this.personOf(other));
  }

  /** Call this within `CampsService.change`. `request` hears of each donation, and keeps its record. */
  async store(changed: Attendee[], { corrected = false } = {}): Promise<void> {
    if (changed.length === 0) return;
    await this.attendeeModel.bulkWrite(
      changed.map(({ _id, ...fields }) => ({
        updateOne: { filter: { _id }, update: { $set: fields }, upsert: true },
      })),
    );
    const given = changed.filter(({ status }) => status === 'donated');
    if (given.length === 0) return;
    await this.outbox.addMany(
      'camp.donation-reported',
      given.map(({ _id: vid }) => ({ key: vid, data: { vid, corrected } })),
    );
  }

  /** A walk-in who joins brings their donations along, and leaves their relatives' behind. */
  async linkToMember(uid: string): Promise<void> {
    if (!(await this.attendeeModel.exists({ uid: null }))) return;
    const account = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    if (!account) return;
    const { email, phone } = account;
    const { name } = await this.serviceClient.call('describeMember', { uid });
    if (!name) return;
    const { marks } = this.detailsOf({ name, email, phone, bloodGroup: null });
    const underTheirContact = { uid: null, marks: { $in: marks }, forgetAt: null };
    if (!(await this.attendeeModel.exists(underTheirContact))) return;

    await this.transactions.run(async () => {
      for (const visit of await this.attendeeModel.find(underTheirContact).lean()) {
        if (visit.candidate === uid && visit.candidateRuledOut) continue;
        const person = this.personOf(visit);
        const sameness = compareNames(name, person.name);
        const isTheirs = sameness === 'same' && visit.confirmedBy !== uid;
        if (isTheirs) await this.store([{ ...visit, uid, candidate: null }]);
        else if ((person.email === email && email !== null) || (visit.candidate ?? uid) === uid)
          await this.attendeeModel.updateOne(
            { _id: visit._id },
            { candidate: uid, namesDiffer: sameness === 'different', candidateRuledOut: false },
          );
      }
    });
  }
}
