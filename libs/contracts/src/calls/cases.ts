import { CLOSING_REASONS } from '@veersetu/domain/cases/closing-reasons';
import { COUNTED_AHEAD, MAX_NOTE_LENGTH } from '@veersetu/domain/cases/limits';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { caseRow, caseSearch } from './console-requests.js';
import { need } from './request-views.js';

const text = z.string();
const ofPartner = z.object({ partnerId: field.id });
const ofCase = ofPartner.extend({ rid: field.id });
const byRid = z.object({ rid: field.id });
const note = field.paragraphs(MAX_NOTE_LENGTH);
const member = { service: 'request', access: 'member' } as const;

const caseNote = z.object({
  id: value.id,
  at: value.time,
  author: value.id.nullable(),
  text: text.nullable(),
  handedTo: value.id.nullable().describe('Whom the author made the owner with it'),
});

export const CASE_VIEWS = ['open', 'mine', 'unowned', 'due', 'ended', 'all'] as const;
export type CaseView = (typeof CASE_VIEWS)[number];

export const caseCalls = {
  listCases: resourceCall({
    ...member,
    access: 'memberOrKey',
    method: 'GET',
    path: '/v4/partners/{partnerId}/cases',
    summary: "List an organization's cases: open ones by deadline, others newest first",
    input: ofPartner.extend({
      q: caseSearch,
      show: field
        .choice(CASE_VIEWS)
        .optional()
        .describe('By default the open ones, or all in a search. `due`: it is time to look again'),
      ...field.paging,
    }),
    output: z.object({
      items: z.array(caseRow),
      total: value.count.describe(`Counted up to ${COUNTED_AHEAD} past the offset`),
      due: value.count,
    }),
  }),
  getCaseFile: resourceCall({
    ...member,
    method: 'GET',
    path: '/v4/partners/{partnerId}/cases/{rid}',
    summary: "Read a case's owner, its notes, newest first, and the family's link",
    input: ofCase,
    output: caseRow.extend({ notes: z.array(caseNote), familyLink: text.nullable() }),
  }),
  updateCase: resourceCall({
    ...member,
    method: 'PATCH',
    path: '/v4/partners/{partnerId}/cases/{rid}',
    summary:
      "Add a note, hand the patient's open needs to one of the staff, or set when to look again",
    input: ofCase.extend({
      note: note.optional(),
      owner: field.id.optional(),
      lookAgainAt: field.time.nullable().optional().describe('Null clears it'),
    }),
    output: value.nothing,
    problems: ['REQUEST_ENDED'],
  }),
  handOverShift: resourceCall({
    ...member,
    method: 'POST',
    path: '/v4/partners/{partnerId}/handover',
    summary: 'Hand all my open cases to one of the staff',
    input: ofPartner.extend({ to: field.id, note: note.optional() }),
    output: z.object({ cases: value.count }),
  }),
  makeFamilyLink: resourceCall({
    ...member,
    method: 'PUT',
    path: '/v4/partners/{partnerId}/cases/{rid}/family-link',
    summary: 'Make the link at which the family follows the case. A repeat answers the same one',
    input: ofCase,
    output: z.object({ familyLink: text }),
    problems: ['REQUEST_ENDED'],
  }),
  revokeFamilyLink: resourceCall({
    ...member,
    method: 'DELETE',
    path: '/v4/partners/{partnerId}/cases/{rid}/family-link',
    summary: "Revoke the family's link",
    input: ofCase,
    output: value.nothing,
  }),
  getFamilyView: resourceCall({
    ...member,
    access: 'anyone',
    method: 'GET',
    path: '/v4/family/{token}',
    summary:
      "Follow a case by the family's link, until it ends: donors' first names, and no phones",
    input: z.object({ token: field.id }),
    output: z.object({
      partnerName: text,
      needs: z.array(
        need.extend({
          donors: z.array(
            z.object({
              firstName: text,
              state: z.enum(['coming', 'standby', 'unsure', 'donated']),
              arriveBy: value.time,
            }),
          ),
        }),
      ),
    }),
  }),
  handToHelpline: resourceCall({
    ...member,
    method: 'PUT',
    path: '/v4/requests/{rid}/helpline',
    summary: "Let a helpline's staff work on my patient's open needs. I keep my own rights",
    input: byRid.extend(ofPartner.shape),
    output: value.nothing,
    problems: ['REQUEST_ENDED', 'HELPLINE_CLOSED', 'ALREADY_HANDED_OVER'],
  }),
  takeBackRequest: resourceCall({
    ...member,
    method: 'DELETE',
    path: '/v4/requests/{rid}/helpline',
    summary: "End a helpline's part in a request that the family handed to it, from either side",
    input: byRid,
    output: value.nothing,
    problems: ['REQUEST_ENDED'],
  }),
  describeCase: internalCall({
    service: 'request',
    summary: 'Read who looks after a request',
    input: z.object({ rid: value.id }),
    output: z.object({
      family: value.id.nullable(),
      partnerId: value.id.nullable(),
      owner: value.id.nullable(),
    }),
  }),
  addGeneratedCases: internalCall({
    service: 'request',
    summary: 'Store made-up cases for the demo or a benchmark, alerting nobody',
    timeLimit: 'usual',
    input: z.object({
      partnerId: value.id,
      cases: z.array(
        z.object({
          owner: value.id,
          patientName: text,
          bloodGroup: value.bloodGroup,
          component: value.component,
          units: value.count,
          hospital: text,
          city: text,
          pincode: text,
          createdAt: field.time,
          neededBy: field.time,
          closed: z.object({ at: field.time, reason: z.enum(CLOSING_REASONS) }).optional(),
          note: text.optional(),
        }),
      ),
    }),
    output: z.object({ rids: z.array(value.id) }),
  }),
};
