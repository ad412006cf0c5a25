import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { RosterReport } from '@veersetu/contracts/calls/camp-desk';
import { ROW_FAULTS, type RowFault } from '@veersetu/domain/camps/roster';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { TableError } from '@veersetu/platform/files/table/table-error';
import { writeTable } from '@veersetu/platform/files/write-table';
import { AppSettings } from '@veersetu/platform/settings/settings';
import type { Attendee } from '../attendees/attendee.schema.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService, type IdentifiedPerson } from '../attendees/attendees.service.js';
import { CheckInService } from '../check-in/check-in.service.js';
import { AttendeeIndex } from '../attendees/attendee-index.js';
import { CampsService } from '../camps/camps.service.js';
import { requireRole } from '../camps/camp.policy.js';
import { COLUMNS, GIFT_NAMES, readRoster, type RosterRow } from './read-roster.js';

interface Roster {
  campId: string;
  rows: RosterRow[];
  /** The people of the rows that report a donation, by the row's place in the file. */
  named: Map<string, IdentifiedPerson>;
  ignored: string[];
}

const EXPORTED = ['name', 'phone', 'email', 'bloodGroup', 'donated', 'gift'] as const;

@Injectable()
export class RostersService {
  constructor(
    private readonly campsService: CampsService,
    private readonly attendeesService: AttendeesService,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly checkInService: CheckInService,
    private readonly keyring: Keyring,
    private readonly auditService: AuditService,
    private readonly settings: AppSettings,
  ) {}

  async preview(actor: Actor, campId: string, bytes: Buffer): Promise<RosterReport> {
    return (await this.plan(actor, await this.read(actor, campId, bytes))).report;
  }

  async import(actor: Actor, campId: string, bytes: Buffer): Promise<RosterReport> {
    const roster = await this.read(actor, campId, bytes);
    return this.campsService.change(campId, async (camp) => {
      this.checkInService.requireOpen(camp, actor, 'organizer');
      const { report, confirmed } = await this.plan(actor, roster);
      await this.attendeesService.store(confirmed);
      if (actor.uid !== camp.organizer)
        await this.auditService.record(actor, 'camp.changed', campId);
      return report;
    });
  }

  async export(actor: Actor, campId: string): Promise<Buffer> {
    requireRole(await this.campsService.get(campId), actor, 'organizer');
    const rows = (await this.attendeesRepository.findAtCamp(campId))
      .map((attendee) => ({ ...attendee, ...this.keyring.open(attendee.person) }))
      .sort((one, other) => one.name.localeCompare(other.name))
      .map(({ _id: vid, name, phone, email, bloodGroup, status, gift }) => [
        ...[name, phone, email, bloodGroup],
        ...(status === 'donated' && gift
          ? ['yes', GIFT_NAMES[gift][0], `${this.settings.PUBLIC_URL}/donor/verify/${vid}`]
          : ['no', null, null]),
      ]);
    const headers = EXPORTED.map((column) => COLUMNS[column].headers[0]);
    return writeTable([[...headers, 'Verification link'], ...rows]);
  }

  private async read(actor: Actor, campId: string, bytes: Buffer): Promise<Roster> {
    const camp = await this.campsService.get(campId);
    this.checkInService.requireOpen(camp, actor, 'organizer');
    const { rows, ignored } = await readRoster(bytes, camp.day).catch((error: unknown) => {
      if (!(error instanceof TableError)) throw error;
      throw new Problem('UNREADABLE_TABLE', { message: error.message });
    });
    const people = await this.attendeesService.identify(rows.filter((row) => 'person' in row));
    return { campId, rows, ignored, named: new Map(people.map((it) => [it.where, it])) };
  }

  /** The preview and the import both come from here, so the one shows what the other does. */
  private async plan(
    { uid: confirmedBy }: Actor,
    { campId, rows, named, ignored }: Roster,
  ): Promise<{ report: RosterReport; confirmed: Attendee[] }> {
    const atCamp = new AttendeeIndex(await this.attendeesRepository.findAtCamp(campId));
    const inFile = new AttendeeIndex<Attendee & { where: string }>();
    const report: RosterReport = { rows: [], badRows: [], ignored };
    const confirmed: Attendee[] = [];

    for (const row of rows) {
      const { where, name } = row;
      const refuse = (fault: RowFault, value = ''): void => {
        const cause = ROW_FAULTS[fault].replace('{{value}}', () => value);
        report.badRows.push({ where, name, fault, value, cause });
      };
      if (!('person' in row)) {
        if ('fault' in row) refuse(row.fault, row.value);
        else report.rows.push({ where, name, outcome: 'notDonated', mailable: false });
        continue;
      }

      const person = found(named.get(where));
      const attendee = this.attendeesService.merge(campId, person, atCamp.find(person));
      const { uid, status } = attendee;
      const mailable = uid !== null || this.keyring.open(attendee.person).email !== null;
      const earlier = inFile.find(attendee);
      if (!earlier) inFile.add({ ...attendee, where });

      if (earlier) refuse('repeated', earlier.where);
      else if (status === 'revoked') refuse('revoked');
      else if (status === 'donated')
        report.rows.push({ where, name, outcome: 'alreadyConfirmed', mailable });
      else if (uid === confirmedBy) refuse('own');
      else {
        confirmed.push({ ...attendee, status: 'donated', gift: row.gift, confirmedBy });
        report.rows.push({ where, name, outcome: uid ? 'member' : 'walkIn', mailable });
      }
    }
    return { report, confirmed };
  }
}
