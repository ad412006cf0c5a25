import { DOCUMENT_TYPES } from '@veersetu/domain/input/limits';
import { z } from 'zod';
import { INVALID_FILE, messageCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const rapidPass = z.object({
  id: value.id,
  bloodGroup: value.bloodGroup,
  hospitalName: z.string(),
  appliedAt: value.time,
  claimed: z.boolean(),
});
export type RapidPassView = z.output<typeof rapidPass>;

const byId = z.object({ id: field.id });

export const rapidPassCalls = {
  applyForRapidPass: messageCall({
    service: 'request',
    path: '/v2/req/rapidpass',
    access: 'anyone',
    summary:
      "Send a member the link of a request at this hospital that the member's group can serve",
    input: z.object({
      veerName: field.name,
      veerEmail: field.email.optional(),
      veerPhone: field.mobile
        .optional()
        .describe('In place of veerEmail: the number that signs in'),
      bloodGroup: field.bloodGroup,
      pinCode: field.pincode,
      cityName: field.city,
      hospitalName: field.hospital,
    }),
    upload: { field: 'bloodTestReport', kind: 'document', required: true },
    outcomes: {
      APPLIED: { message: 'APPLIED' },
      NO_REQUEST: { message: 'NO RES' },
      MEMBER_UNKNOWN: { message: 'Veer data not found.' },
      INVALID_FILE,
    },
    badField: { bloodTestReport: 'INVALID_FILE' },
  }),
  listMyRapidPasses: resourceCall({
    service: 'request',
    method: 'GET',
    path: '/v4/me/rapidpasses',
    access: 'member',
    summary: 'List the blood-group certificates that were sent in under my address',
    input: z.object(field.paging),
    output: value.pageOf(rapidPass),
  }),
  getMyRapidPassReport: resourceCall({
    service: 'request',
    method: 'GET',
    path: '/v4/me/rapidpasses/{id}/report',
    access: 'member',
    summary: 'Fetch such a certificate, to see whether it is mine',
    input: byId,
    download: DOCUMENT_TYPES,
  }),
  claimRapidPass: resourceCall({
    service: 'request',
    method: 'POST',
    path: '/v4/me/rapidpasses/{id}/claim',
    access: 'member',
    summary: 'Say that the certificate is mine, which adds it to my profile',
    input: byId,
    output: rapidPass,
  }),
  discardRapidPass: resourceCall({
    service: 'request',
    method: 'DELETE',
    path: '/v4/me/rapidpasses/{id}',
    access: 'member',
    summary: 'Say that the certificate is not mine, which deletes it',
    input: byId,
    output: value.nothing,
  }),
};
