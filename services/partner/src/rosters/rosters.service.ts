import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Parsed } from '@veersetu/contracts/calls';
import type { TableReport } from '@veersetu/contracts/tables';
import type { Gift } from '@veersetu/domain/blood/components';
import type { RosterReport } from '@veersetu/contracts/calls/camp-desk';
import { ROW_FAULTS, type RowFault, type RowOutcome } from '@veersetu/domain/camps/roster';
import { found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { writeTable } from '@veersetu/platform/files/write-table';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { AttendeeIndex } from '../attendees/attendee-index.js';
import { mayBeMember, type Attendee } from '../attendees/attendee.schema.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService, type IdentifiedPerson } from '../attendees/attendees.service.js';
import { requireRole } from '../camps/camp.policy.js';
import { Camp } from '../camps/camp.schema.js';
import { CampsService } from '../camps/camps.service.js';
import { deskOfCamp, DesksService } from '../check-in/desks.service.js';
import { RestCheckService } from '../check-in/rest-check.service.js';
import { readRoster, type RosterRow } from './read-roster.js';

interface Roster {
  camp: Camp;
  rows: RosterRow[];
  /** The people of the rows that report a donation, by the row's place in the file. */
  named: Map<string, IdentifiedPerson>;
  table: TableReport;
}

interface Plan {
  report: RosterReport;
  confirmed: Map<string, Attendee>;
  corrected: Attendee[];
}

const UNREMARKED = { mailable: false, mayNotGive: false, mayBeMember: false };
const HEADERS = [
  'Name',
  'Phone',
  'Email',
  'Blood group',
  'Donated',
  'Donation type',
  'Verification link',
];
const GIFT_NAMES: Record<Gift, string> = {
  wholeBlood: 'Whole blood',
  platelets: 'Platelets',
  plasma: 'Plasma',
  doubleRedCells: 'Double red cells',
};

@Injectable()
export class RostersService {
  constructor(
    private readonly campsService: CampsService,
    private readonly attendeesService: AttendeesService,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly desksService: DesksService,
    private readonly restCheckService: RestCheckService,
    private readonly keyring: Keyring,
    private readonly settings: AppSettings,
  ) {}

  async preview(actor: Actor, input: Parsed<'importRoster'>, bytes: Buffer): Promise<RosterReport> {
    const roster = await this.read(actor, input, bytes);
    return (await this.plan(actor, roster, await this.findUnable(actor, roster))).report;
  }

  async import(actor: Actor, input: Parsed<'importRoster'>, bytes: Buffer): Promise<RosterReport> {
    const roster = await this.read(actor, input, bytes);
    const { campId } = input;
    const unable = await this.findUnable(actor, roster);
    return this.campsService.change(campId, async (camp) => {
      this.desksService.requireOpen(deskOfCamp(camp), actor, 'organizer');
      const { report, confirmed, corrected } = await this.plan(actor, roster, unable);
      await this.attendeesService.store([...confirmed.values()]);
      await this.attendeesService.store(corrected, { corrected: true });
      await this.campsService.audit(actor, camp);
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
          ? ['yes', GIFT_NAMES[gift], `${this.settings.PUBLIC_URL}/donor/verify/${vid}`]
          : ['no', null, null]),
      ]);
    return writeTable([HEADERS, ...rows]);
  }

  private async read(actor: Actor, input: Parsed<'importRoster'>, bytes: Buffer): Promise<Roster> {
    const camp = await this.campsService.get(input.campId);
    this.desksService.requireOpen(deskOfCamp(camp), actor, 'organizer');
    const { rows, ...table } = await readRoster(bytes, camp.day, input);
    const people = await this.attendeesService.identify(rows.filter((row) => 'person' in row));
    return { camp, rows, table, named: new Map(people.map((it) => [it.where, it])) };
  }

  /** The places in the file of those who could not give that day. */
  private async findUnable(actor: Actor, roster: Roster): Promise<Set<string>> {
    const { confirmed } = await this.plan(actor, roster, new Set());
    const unable = await this.restCheckService.findUnable(deskOfCamp(roster.camp), [
      ...confirmed.values(),
    ]);
    return new Set([...confirmed].flatMap(([where, { _id }]) => (unable.has(_id) ? where : [])));
  }

  /** The preview and the import both come from here, so the one shows what the other does. */
  private async plan(
    { uid: confirmedBy }: Actor,
    { camp, rows, named, table }: Roster,
    unable: Set<string>,
  ): Promise<Plan> {
    const atCamp = await this.attendeesService.indexAt(camp._id);
    const inFile = new AttendeeIndex<RosterRow>();
    const takenBy = new Map<string, RosterRow>();
    const plan: Plan = {
      report: { rows: [], badRows: [], ...table },
      confirmed: new Map(),
      corrected: [],
    };

    for (const row of rows) {
      const { where, name } = row;
      const refuse = (fault: RowFault, value = ''): void => {
        const cause = ROW_FAULTS[fault].replace('{{value}}', () => value);
        plan.report.badRows.push({ where, name, fault, value, cause });
      };
      if (!('person' in row)) {
        if ('fault' in row) refuse(row.fault, row.value);
        else plan.report.rows.push({ where, name, outcome: 'notDonated', ...UNREMARKED });
        continue;
      }

      const identified = found(named.get(where));
      const listed = atCamp.find(identified);
      const attendee = this.attendeesService.merge(camp._id, identified, listed.same);
      const { uid, status } = attendee;
      const earlier = inFile.find({ uid, person: row.person });
      const repeated = takenBy.get(attendee._id) ?? earlier.same;
      const alike = listed.unsure ? this.attendeesService.personOf(listed.unsure) : earlier.unsure;
      const accept = (outcome: RowOutcome): void => {
        inFile.add({ uid, person: row.person }, row);
        takenBy.set(attendee._id, row);
        const mailable = uid !== null || this.attendeesService.personOf(attendee).email !== null;
        plan.report.rows.push({
          where,
          name,
          outcome,
          mailable,
          mayNotGive: unable.has(where),
          mayBeMember: mayBeMember(attendee),
        });
      };

      if (repeated) refuse('repeated', repeated.where);
      else if (alike && !listed.same) refuse('unsure', alike.name);
      else if (status === 'revoked') refuse('revoked');
      else if (
        listed.same?.status === 'donated' &&
        !this.attendeesService.differ(listed.same, attendee)
      )
        accept('alreadyConfirmed');
      else if (uid && [confirmedBy, attendee.confirmedBy].includes(uid)) refuse('own');
      else if (status === 'donated') {
        plan.corrected.push(attendee);
        accept('corrected');
      } else {
        plan.confirmed.set(where, { ...attendee, status: 'donated', gift: row.gift, confirmedBy });
        accept(uid ? 'member' : 'walkIn');
      }
    }
    return plan;
  }
}
