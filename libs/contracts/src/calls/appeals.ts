import { MAX_APPEAL_DONORS } from '@veersetu/domain/centres/limits';
import { REQUEST_STATUSES } from '@veersetu/domain/requests/statuses';
import { z } from 'zod';
import { resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { need, requestView } from './request-views.js';
import { since } from './requests.js';

const appeal = need.extend({
  ...requestView.pick({
    alerted: true,
    pledges: true,
    reference: true,
    test: true,
    createdAt: true,
    changedAt: true,
    endedAt: true,
  }).shape,
});
export type AppealView = z.output<typeof appeal>;

const ofPartner = z.object({ partnerId: field.id });
const ofCentre = { service: 'request', access: 'memberOrKey' } as const;
const bloodUnit = field
  .wholeNumber(1, MAX_APPEAL_DONORS)
  .describe(`How many donors, up to ${MAX_APPEAL_DONORS}`);

export const appealCalls = {
  openAppeal: resourceCall({
    ...ofCentre,
    method: 'POST',
    path: '/v4/partners/{partnerId}/appeals',
    status: 201,
    summary:
      "Ask for donors for the centre's shelf. It is cancelled, and its pledges confirmed, as a request is",
    input: ofPartner.extend({
      bloodGroup: field.bloodGroup,
      bloodType: field.component.default('WHOLE BLOOD'),
      bloodUnit,
      neededBy: field.time,
      reference: field.name.optional(),
    }),
    output: appeal,
    problems: ['NOT_A_CENTRE', 'APPEAL_OPEN'],
  }),

  listAppeals: resourceCall({
    ...ofCentre,
    method: 'GET',
    path: '/v4/partners/{partnerId}/appeals',
    summary: "List the partner's appeals: the open ones, then the latest to have ended",
    input: ofPartner.extend({
      status: field.choice(REQUEST_STATUSES).optional(),
      since,
      ...field.paging,
    }),
    output: value.pageOf(appeal),
  }),

  amendAppeal: resourceCall({
    ...ofCentre,
    method: 'PATCH',
    path: '/v4/partners/{partnerId}/appeals/{rid}',
    summary: 'Ask for more donors or fewer, or put the last day off',
    input: ofPartner.extend({
      rid: field.id,
      bloodUnit: bloodUnit.optional(),
      neededBy: field.time.optional(),
    }),
    output: appeal,
    problems: ['REQUEST_ENDED'],
  }),

  listNearbyAppeals: resourceCall({
    service: 'request',
    access: 'member',
    method: 'GET',
    path: '/v4/me/appeals',
    summary: "List blood centres' appeals near me that I can answer today, the nearest first",
    input: z.object(field.paging),
    output: value.pageOf(need.extend({ km: z.number() })),
  }),
};
