import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import { restEnds } from '@veersetu/domain/eligibility/rests';
import { healthOf } from '@veersetu/domain/helplines/call-list';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { newId } from '@veersetu/platform/crypto/tokens';
import { findPage } from '@veersetu/platform/mongo/models';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model, QueryFilter } from 'mongoose';
import type { Appeal } from '../alerts/appeal.js';
import { ContactMarks } from './contact-marks.js';
import { Contact, DoNotCall, type ContactDetails } from './contact.schema.js';

export type OpenContact = Contact & { donor: ContactDetails };

const LONG_AGO = '1900-01-01';
const MAX_ANCHORS = 10_000;

/** Stores an organization's contacts. It checks no rights. */
@Injectable()
export class ContactsRepository {
  /** Placing a town reads the whole directory, and a list names the same few over and over. */
  private readonly anchors = new Map<string, string | null>();

  constructor(
    @InjectModel(Contact.name) private readonly contacts: Model<Contact>,
    @InjectModel(DoNotCall.name) private readonly doNotCall: Model<DoNotCall>,
    private readonly places: PlaceDirectory,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  marksOf(partnerId: string): ContactMarks {
    return new ContactMarks(this.signer, partnerId);
  }

  async find(filter: QueryFilter<Contact>): Promise<OpenContact[]> {
    return (await this.contacts.find(filter, '-searchMarks').lean()).map((it) => this.open(it));
  }

  async isEmpty(): Promise<boolean> {
    return (await this.contacts.exists({})) === null;
  }

  search({
    partnerId,
    q = '',
    ...paging
  }: Parsed<'listContacts'>): Promise<{ items: OpenContact[]; total: number }> {
    const sought = this.marksOf(partnerId).sought(q);
    const filter = { partnerId, ...(sought.length > 0 && { searchMarks: { $all: sought } }) };
    return findPage(this.contacts, { filter, sort: { personMark: 1 } }, paging, (it) =>
      this.open(it),
    );
  }

  /** Walks those whose blood fits and whose rest is over, the latest to have given first. */
  async *walkRested(
    partnerId: string,
    { groups, bombay, gift, day }: Appeal,
  ): AsyncGenerator<OpenContact> {
    const from = gift === 'wholeBlood' ? 'wholeBloodFrom' : 'apheresisFrom';
    const filter = {
      partnerId,
      bloodGroup: { $in: groups },
      bombay: bombay === true,
      [from]: { $lte: day },
      wrongNumber: false,
    };
    const cursor = this.contacts.collection.find<Contact>(filter, {
      sort: { [from]: -1 },
      projection: { searchMarks: 0 },
    });
    for await (const contact of cursor.batchSize(100)) yield this.open(contact);
  }

  /** Adds these people, or replaces the details of those who are there. */
  async saveAll(
    partnerId: string,
    people: ContactDetails[],
    marks = this.marksOf(partnerId),
  ): Promise<void> {
    if (people.length === 0) return;
    // Through the driver: for 50,000 rows, Mongoose's casting costs more than the writing.
    await this.contacts.collection.bulkWrite(
      people.map((donor) => ({
        updateOne: {
          filter: { partnerId, personMark: marks.person(donor) },
          update: {
            $set: this.fieldsOf(donor, marks),
            $setOnInsert: { _id: newId(), wrongNumber: false, quietUntil: null },
          },
          upsert: true,
        },
      })),
      { ordered: false },
    );
  }

  async replace({ _id, partnerId, donor: was }: OpenContact, donor: ContactDetails): Promise<void> {
    await this.update(_id, {
      ...this.fieldsOf(donor, this.marksOf(partnerId)),
      ...(donor.phone !== was.phone && { wrongNumber: false }),
    });
  }

  async update(id: string, fields: Partial<Contact>): Promise<void> {
    await this.contacts.updateOne({ _id: id }, fields);
  }

  async remove(filter: QueryFilter<Contact>): Promise<void> {
    await this.contacts.deleteMany(filter);
  }

  /** Holds for the number, since whoever answered it has spoken for all who share it. */
  async neverRingAgain(partnerId: string, phone: string): Promise<void> {
    const _id = this.marksOf(partnerId).neverAgain(phone);
    await this.doNotCall.updateOne({ _id }, { $setOnInsert: { _id } }, { upsert: true });
    await this.remove({ partnerId, phoneMark: this.signer.fingerprint(phone) });
  }

  /** Those of these numbers that this organization must not ring. */
  async barredOf(partnerId: string, phones: string[]): Promise<Set<string>> {
    const marks = this.marksOf(partnerId);
    const byMark = new Map(phones.map((phone) => [marks.neverAgain(phone), phone]));
    const barred = await this.doNotCall.distinct('_id', { _id: [...byMark.keys()] });
    return new Set(barred.flatMap((mark) => byMark.get(mark) ?? []));
  }

  private open(contact: Contact): OpenContact {
    return { ...contact, donor: this.keyring.open(contact.details) };
  }

  private fieldsOf(donor: ContactDetails, marks: ContactMarks): Partial<Contact> {
    const { history, sex } = healthOf(donor, this.clock.today());
    return {
      details: this.keyring.seal(donor),
      phoneMark: this.signer.fingerprint(donor.phone),
      personMark: marks.person(donor),
      searchMarks: marks.searchable(donor),
      bloodGroup: donor.bloodGroup,
      bombay: donor.bombay,
      anchor: this.anchorOf(donor),
      wholeBloodFrom: restEnds(history, 'wholeBlood', sex) ?? LONG_AGO,
      apheresisFrom: restEnds(history, 'platelets', sex) ?? LONG_AGO,
    };
  }

  private anchorOf({ pincode, city }: ContactDetails): string | null {
    if (!pincode && !city) return null;
    const key = `${pincode ?? ''} ${city ?? ''}`;
    if (this.anchors.size >= MAX_ANCHORS) this.anchors.clear();
    if (!this.anchors.has(key))
      this.anchors.set(
        key,
        (pincode ? this.places.locate(pincode, city ?? '') : this.places.named(city ?? ''))
          ?.pincode ?? null,
      );
    return this.anchors.get(key) ?? null;
  }
}
