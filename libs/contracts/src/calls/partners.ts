import { ORGANIZATION_TYPES } from '@veersetu/domain/partners/applications';
import { z } from 'zod';
import { internalCall, messageCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const text = z.string();

const partner = z.object({
  /** The rid of its application. */
  partnerId: value.id,
  owner: value.id,
  name: text,
  type: z.enum(ORGANIZATION_TYPES),
  city: text,
  pinCode: text,
  vid: value.id,
  approvedAt: value.time,
  /** False while it is suspended. */
  active: z.boolean(),
  centreId: value.id.nullable(),
  centreName: text.nullable(),
});
export type PartnerView = z.output<typeof partner>;

const byId = z.object({ partnerId: field.id });
const administered = { service: 'partner', access: 'admin' } as const;

export const partnerCalls = {
  verifyOrganization: messageCall({
    service: 'partner',
    path: '/v3/verification',
    access: 'anyone',
    summary: "Read a partner's public card",
    input: z.object({ vid: field.id }),
    outcomes: {
      FOUND: {
        message: 'FOUND',
        body: {
          details: z.object({
            UserName: text.describe('The member who registered it'),
            OrgSAN: text,
            OrgName: text,
            OrgRegDate: value.day,
            OrgType: z.enum(ORGANIZATION_TYPES),
            OrgEmail: text,
            UserProfile: text,
          }),
        },
      },
      PARTNER_UNKNOWN: { message: 'No organization has this verification id.' },
      PARTNER_SUSPENDED: { message: 'This organization is not a verified partner at present.' },
    },
  }),
  listPartners: resourceCall({
    ...administered,
    method: 'GET',
    path: '/v4/partners',
    summary: 'List the approved organizations, newest first',
    input: z.object({ active: field.yesNo.optional(), ...field.paging }),
    output: value.pageOf(partner),
  }),
  suspendPartner: resourceCall({
    ...administered,
    method: 'PUT',
    path: '/v4/partners/{partnerId}/suspension',
    summary: 'Suspend a partner: its card, its keys and its camps stop working',
    input: byId,
    output: partner,
  }),
  restorePartner: resourceCall({
    ...administered,
    method: 'DELETE',
    path: '/v4/partners/{partnerId}/suspension',
    summary: "End a partner's suspension",
    input: byId,
    output: partner,
    problems: ['OWN_APPLICATION'],
  }),
  linkPartner: resourceCall({
    ...administered,
    method: 'PUT',
    path: '/v4/partners/{partnerId}/centre',
    summary: 'Let a partner read and confirm the requests at a listed centre. Null ends the link',
    input: byId.extend({ centreId: field.id.nullable() }),
    output: partner,
  }),

  setTakesRequests: resourceCall({
    service: 'partner',
    access: 'member',
    method: 'PUT',
    path: '/v4/partners/{partnerId}/takes-requests',
    summary: 'As an owner, say whether families may hand their own requests to the organization',
    input: byId.extend({ takesRequests: field.yesNo }),
    output: value.nothing,
  }),
  listHelplines: resourceCall({
    service: 'partner',
    access: 'member',
    method: 'GET',
    path: '/v4/helplines',
    summary: 'List the nearest organizations to which a family can hand its request',
    input: z.object({ pinCode: field.pincode }),
    output: z.object({ items: z.array(partner.pick({ partnerId: true, name: true, city: true })) }),
  }),
  describePartner: internalCall({
    service: 'partner',
    summary: "Read a partner's standing. `staff` are all who are confirmed, the owners included",
    alsoCalledBy: ['auth'],
    input: z.object({ partnerId: value.id }),
    output: partner
      .pick({
        partnerId: true,
        owner: true,
        name: true,
        active: true,
        centreId: true,
        centreName: true,
      })
      .extend({
        version: value.count,
        takesRequests: z.boolean(),
        owners: z.array(value.id),
        staff: z.array(value.id),
      }),
  }),
};
