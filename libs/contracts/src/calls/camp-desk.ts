import { ATTENDANCES, MAX_ROSTER_ROWS } from '@veersetu/domain/camps/camps';
import { ROW_FAULTS, ROW_OUTCOMES, type RowFault } from '@veersetu/domain/camps/roster';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import { jsonObjectOf, tableOptions, tableReport } from '../tables.js';
import * as value from '../values.js';
import { byCamp } from './camps.js';

const text = z.string();

export const attendee = z.object({
  id: value.id,
  name: text,
  /** Enough of the phone to tell namesakes apart. */
  phoneEnd: text.nullable(),
  bloodGroup: value.bloodGroup.nullable(),
  status: z.enum(ATTENDANCES),
  /** False for a walk-in who gave no address, to whom no certificate can be mailed. */
  mailable: z.boolean(),
  /** `maybe`: a member has this contact under another or a like name. Ask, and answer with `isMember`. */
  member: z.enum(['yes', 'no', 'maybe']),
  editable: z.boolean(),
  /** The blood centre would not take their blood this time. */
  turnedAway: z.boolean(),
  bagNumber: text.nullable(),
  vid: value.id.nullable(),
});
export type AttendeeView = z.output<typeof attendee>;

// What a desk takes, at a camp or at a centre's counter.
export const walkInFields = {
  name: field.name,
  phone: field.phone.optional(),
  email: field.email.optional(),
  bloodGroup: field.bloodGroup.optional(),
  anotherPerson: field.yesNo.default(false).describe('The answer to MAY_BE_LISTED'),
};
export const correctionFields = {
  name: field.name.optional(),
  phone: field.phone.optional(),
  email: field.email.optional(),
  bloodGroup: field.bloodGroup.optional(),
  isMember: field.yesNo.optional(),
};
export const giftFields = {
  bloodType: field.givenComponent.default('WHOLE BLOOD'),
  bagNumber: field.bagNumber.optional(),
  despiteWarning: field.yesNo.default(false).describe('The answer to MAY_NOT_GIVE'),
};

const rosterOptions = tableOptions.extend({
  statusWords: jsonObjectOf(
    z.boolean(),
    'JSON that says which values of the `donated` column mean "gave": {"Accepted": true}',
  ).optional(),
  allGave: field.yesNo.optional().describe('My word for a file that does not say who gave'),
});
export type RosterOptions = z.output<typeof rosterOptions>;

const rosterReport = tableReport.extend({
  rows: z.array(
    z.object({
      where: text,
      name: text,
      outcome: z.enum(ROW_OUTCOMES),
      mailable: z.boolean(),
      /** By our records they could not give on the camp's day. */
      mayNotGive: z.boolean(),
      /** They count as a walk-in until the desk says that they are the member who has their contact. */
      mayBeMember: z.boolean(),
    }),
  ),
  badRows: z.array(
    z.object({
      where: text,
      name: text,
      fault: z.enum(Object.keys(ROW_FAULTS) as RowFault[]),
      value: text,
      cause: text,
    }),
  ),
});
export type RosterReport = z.output<typeof rosterReport>;

const atDesk = { service: 'partner', access: 'member', problems: ['DESK_CLOSED'] } as const;
const byAttendee = byCamp.extend({ id: field.id });
const roster = {
  ...atDesk,
  method: 'POST',
  input: byCamp.extend(rosterOptions.shape),
  upload: { field: 'roster', kind: 'table', required: true },
  timeLimit: 'bulk',
  output: rosterReport,
  problems: ['DESK_CLOSED', 'UNREADABLE_TABLE'],
} as const;

export const campDeskCalls = {
  getCampDesk: resourceCall({
    ...atDesk,
    method: 'GET',
    path: '/v4/camps/{campId}/desk',
    summary: "Read a camp's counts and its crew, as its organizer or a volunteer",
    input: byCamp,
    output: z.object({
      open: z.boolean(),
      counts: z.record(z.enum(ATTENDANCES), value.count),
      /** The organizer's volunteers, or a volunteer's organizer. */
      crew: z.array(z.object({ name: text, phone: text })),
    }),
    problems: [],
  }),
  listAttendees: resourceCall({
    ...atDesk,
    method: 'GET',
    path: '/v4/camps/{campId}/attendees',
    summary: "Search a camp's people by name or by the end of their phone",
    input: byCamp.extend({ q: field.name.optional(), ...field.paging }),
    output: value.pageOf(attendee),
  }),
  addWalkIn: resourceCall({
    ...atDesk,
    method: 'POST',
    path: '/v4/camps/{campId}/attendees',
    status: 201,
    summary: 'Check in someone by name and phone or e-mail. A repeat adds nobody',
    input: byCamp.extend(walkInFields),
    output: attendee,
    problems: ['DESK_CLOSED', 'MAY_BE_LISTED', 'DONATION_REVOKED', 'OWN_DONATION'],
  }),
  editAttendee: resourceCall({
    ...atDesk,
    method: 'PATCH',
    path: '/v4/camps/{campId}/attendees/{id}',
    summary: "Correct a walk-in's details, or say whether they are a member. A certificate follows",
    input: byAttendee.extend(correctionFields),
    output: attendee,
    problems: [
      'DESK_CLOSED',
      'ALREADY_LISTED',
      'MEMBERS_DETAILS',
      'DONATION_REVOKED',
      'OWN_DONATION',
    ],
  }),
  checkIn: resourceCall({
    ...atDesk,
    method: 'PUT',
    path: '/v4/camps/{campId}/attendees/{id}/check-in',
    summary:
      'Check in a member who said that they would come, or someone whose check-in was undone',
    input: byAttendee,
    output: attendee,
  }),
  undoCheckIn: resourceCall({
    ...atDesk,
    method: 'DELETE',
    path: '/v4/camps/{campId}/attendees/{id}/check-in',
    summary: 'Take a check-in back. A walk-in leaves the list, and is forgotten a day later',
    input: byAttendee,
    output: value.nothing,
    problems: ['DESK_CLOSED', 'ALREADY_DONATED'],
  }),
  confirmCampDonation: resourceCall({
    ...atDesk,
    method: 'POST',
    path: '/v4/camps/{campId}/attendees/{id}/confirm',
    summary: 'Confirm a donation at my camp. A repeat answers the same vid',
    input: byAttendee.extend(giftFields),

    output: attendee,
    problems: ['DESK_CLOSED', 'OWN_DONATION', 'DONATION_REVOKED', 'MAY_NOT_GIVE'],
  }),
  previewRoster: resourceCall({
    ...roster,
    path: '/v4/camps/{campId}/roster/preview',
    summary: 'Say what importing this roster would do, and change nothing',
  }),
  importRoster: resourceCall({
    ...roster,
    path: '/v4/camps/{campId}/roster',
    summary: `Confirm the good rows of a CSV or .xlsx roster of up to ${MAX_ROSTER_ROWS}. Safe to repeat`,
  }),
  exportRoster: resourceCall({
    ...atDesk,
    method: 'GET',
    path: '/v4/camps/{campId}/roster',
    summary: "Fetch my camp's people as a CSV file that can be filled in and imported",
    input: byCamp,
    download: ['text/csv'],
    problems: [],
  }),

  describeCampDonation: internalCall({
    service: 'partner',
    summary: "Read a donation that was confirmed at a camp, or a walk-in's at a centre's counter",
    input: z.object({ vid: value.id }),
    output: z.object({
      campId: value.id,
      donor: value.id.nullable(),
      name: text,
      email: text.nullable(),
      phone: text.nullable(),
      bloodGroup: value.bloodGroup.nullable(),
      gift: value.gift,
      date: value.day,
      place: text,
      city: text,
      /** The partner that held the camp. */
      organization: text.nullable(),
      confirmedBy: value.id,
      byOrganizer: z.boolean(),
      atCounter: z.boolean().optional(),
    }),
  }),
};
