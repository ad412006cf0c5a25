import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { comparable } from '@veersetu/domain/input/text';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { Attendee, type Person } from './attendee.schema.js';
import { AttendeesRepository } from './attendees.repository.js';

/** Someone named at the desk or on a roster, with the member who has their e-mail address, if any. */
export interface IdentifiedPerson {
  person: Person;
  uid: string | null;
  marks: string[];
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

  /** Call this within `CampsService.change`. */
  async addExpected(campId: string, uid: string, person: Person): Promise<void> {
    if (await this.attendeesRepository.findMember(campId, uid)) return;
    const attendee = this.merge(campId, { person, uid, marks: this.marksOf(person) });
    await this.attendeeModel.create({ ...attendee, status: 'coming', expected: true });
  }

  /** Asks another service, so call this before the transaction. */
  async identify<T extends { person: Person }>(people: T[]): Promise<(T & IdentifiedPerson)[]> {
    const emails = people.flatMap(({ person }) => person.email ?? []);
    const members = await this.serviceClient.call('findAccountsByEmail', { emails });
    const uidOf = new Map(members.map(({ email, uid }) => [email, uid]));
    return people.map((it) => ({
      ...it,
      uid: uidOf.get(it.person.email ?? '') ?? null,
      marks: this.marksOf(it.person),
    }));
  }

  /** What is known already stays, and what is new fills the gaps. Nothing is stored yet. */
  merge(campId: string, { person, uid, marks }: IdentifiedPerson, known?: Attendee): Attendee {
    const earlier = known ? this.keyring.open(known.person) : person;
    return {
      ...{ _id: newId(), campId, status: 'checkedIn', expected: false },
      ...{ gift: null, confirmedBy: null },
      ...known,
      uid: known?.uid ?? uid,
      marks: [...new Set([...(known?.marks ?? []), ...marks])],
      person: this.keyring.seal({
        name: earlier.name,
        phone: earlier.phone ?? person.phone,
        email: earlier.email ?? person.email,
        bloodGroup: person.bloodGroup ?? earlier.bloodGroup,
      }),
    };
  }

  /** Call this within `CampsService.change`. `request` hears of each donation, and keeps its record. */
  async store(changed: Attendee[]): Promise<void> {
    if (changed.length === 0) return;
    await this.attendeeModel.bulkWrite(
      changed.map((attendee) => ({
        replaceOne: { filter: { _id: attendee._id }, replacement: attendee, upsert: true },
      })),
    );
    const given = changed.filter(({ status }) => status === 'donated');
    if (given.length === 0) return;
    const events = given.map(({ _id: vid }) => ({ key: vid, data: { vid } }));
    await this.outbox.addMany('camp.donation-reported', events);
  }

  /** A walk-in who joins brings their donations along, so that they are not alerted while resting. */
  async linkToMember(uid: string, email: string): Promise<void> {
    const theirs = { uid: null, marks: this.signer.fingerprint(email) };
    if (!(await this.attendeeModel.exists(theirs))) return;
    await this.transactions.run(async () => {
      const visits = await this.attendeeModel.find(theirs).lean();
      await this.store(visits.map((visit) => ({ ...visit, uid })));
    });
  }

  /** A family often shares one phone, so a phone counts only together with the name. */
  private marksOf({ name, phone, email }: Person): string[] {
    return [email, phone && `${phone} ${comparable(name)}`].flatMap((mark) =>
      mark ? this.signer.fingerprint(mark) : [],
    );
  }
}
