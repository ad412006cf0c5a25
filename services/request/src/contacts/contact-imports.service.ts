import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Reply } from '@veersetu/contracts/calls';
import { MAX_IMPORTED_CONTACTS } from '@veersetu/domain/helplines/call-list';
import { readDonors } from '@veersetu/domain/spreadsheets/read-donors';
import type { Remark } from '@veersetu/domain/spreadsheets/row-reader';
import { latestBirthDay } from '@veersetu/domain/time/days';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { readTable } from '@veersetu/platform/files/read-table';
import { Clock } from '@veersetu/platform/time/clock';
import type { ContactDetails } from './contact.schema.js';
import { ContactsRepository } from './contacts.repository.js';

type Counts = Pick<Reply<'importContacts'>, 'added' | 'updated' | 'neverAgain'>;

/** Each is stored by itself. A repeat of an import that was cut short finishes it. */
const BATCH = 1000;

/** The file fills gaps and corrects details. It never shortens a rest, since the list may know better. */
function merged(row: ContactDetails, was: ContactDetails | undefined): ContactDetails {
  if (!was) return row;
  const given = Object.entries(row).filter(([, value]) => value !== null);
  const lastDonation =
    [row.lastDonation, was.lastDonation]
      .filter((day) => day !== null)
      .sort()
      .at(-1) ?? null;
  const bombay =
    row.bombay || (was.bombay && (row.bloodGroup ?? was.bloodGroup) === was.bloodGroup);
  const lastDonationUnread =
    row.lastDonationUnread ?? (!row.lastDonation && was.lastDonationUnread);
  return { ...was, ...Object.fromEntries(given), lastDonation, lastDonationUnread, bombay };
}

@Injectable()
export class ContactImportsService {
  constructor(
    private readonly contacts: ContactsRepository,
    private readonly clock: Clock,
  ) {}

  async run({ input, file }: Incoming<'importContacts'>): Answer<'importContacts'> {
    const today = this.clock.today();
    const table = await readTable(
      file.bytes,
      { kind: 'donors', maxRows: MAX_IMPORTED_CONTACTS },
      input,
    );
    const { donors, places, repeats, ...read } = await readDonors(table, today, setImmediate);
    const people = donors.flatMap(({ email, phone, age, bombay = false, ...donor }) =>
      phone
        ? {
            ...donor,
            phone,
            bombay,
            ...(age !== undefined && { estimatedBirthDay: latestBirthDay(age, today) }),
          }
        : [],
    );
    const unreachable = donors
      .filter(({ phone }) => !phone)
      .map((donor): Remark => ({
        ...found(places.get(donor)),
        column: 'phone',
        value: '',
        cause: 'required',
        skipped: true,
      }));
    return {
      ...read,
      ...(await this.store(input.partnerId, people, input.dryRun)),
      remarks: [...read.remarks, ...unreachable],
      badRows: read.badRows + unreachable.length,
      withoutGroup: people.filter(({ bloodGroup }) => !bloodGroup).length,
    };
  }

  private async store(
    partnerId: string,
    people: ContactDetails[],
    dryRun: boolean,
  ): Promise<Counts> {
    const marks = this.contacts.marksOf(partnerId);
    const counts = { added: 0, updated: 0, neverAgain: 0 };
    const storeBatch = async (batch: ContactDetails[]): Promise<void> => {
      const barred = await this.contacts.barredOf(
        partnerId,
        batch.map(({ phone }) => phone),
      );
      const allowed = batch.filter(({ phone }) => !barred.has(phone));
      const rows = new Map(allowed.map((row) => [marks.person(row), row]));
      const stored = await this.contacts.find({ partnerId, personMark: { $in: [...rows.keys()] } });
      const known = new Map(stored.map(({ personMark, donor }) => [personMark, donor]));

      counts.neverAgain += batch.length - allowed.length;
      counts.updated += known.size;
      counts.added += rows.size - known.size;
      if (!dryRun)
        await this.contacts.saveAll(
          partnerId,
          [...rows].map(([mark, row]) => merged(row, known.get(mark))),
          marks,
        );
    };
    const waiting = [...people];
    const storeWaiting = async (): Promise<void> => {
      while (waiting.length > 0) await storeBatch(waiting.splice(0, BATCH));
    };
    // Two at a time, so that one batch is sealed and hashed while the database writes the other.
    await Promise.all([storeWaiting(), storeWaiting()]);
    return counts;
  }
}
