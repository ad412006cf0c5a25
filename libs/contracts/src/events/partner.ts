import { z } from 'zod';
import * as value from '../values.js';

const application = z.object({ rid: value.id, applicant: value.id });

const staff = z.object({ partnerId: value.id, uid: value.id });

export const partnerEvents = {
  'application.submitted': application,
  'application.decided': application,
  /** Approved, suspended, restored, linked to a centre, or its staff changed. */
  'partner.changed': z.object({ partnerId: value.id }),
  /** What it tells donors of itself: its phone, hours or directions. */
  'centre.changed': z.object({ centreId: value.id }),
  'staff.invited': z.object({ invitationId: value.id }),
  'staff.accepted': staff,
  'staff.confirmed': staff,
  /** Someone who had rights has them no longer. `by` is null when they were erased. */
  'staff.left': staff.extend({ by: value.id.nullable() }),
  /** Its last owner was erased. */
  'partner.abandoned': z.object({ partnerId: value.id }),
  'camp.donor-erased': z.object({ vid: value.id }),
  'partner.suspension-changed': z.object({
    partnerId: value.id,
    owner: value.id,
    active: z.boolean(),
  }),
  /** Approved, amended, or its partner was suspended or restored. */
  'camp.changed': z.object({ campId: value.id }),
  'camp.cancelled': z.object({ campId: value.id, involved: z.array(value.id) }),
  /** A camp that was to be held has been stopped with its partner, or goes ahead again. */
  'camp.suspension-changed': z.object({
    campId: value.id,
    involved: z.array(value.id),
    suspended: z.boolean(),
  }),
  /** The hours or the blood centre of a listed camp. */
  'camp.details-changed': z.object({ campId: value.id, involved: z.array(value.id) }),
  /** `corrected`: the desk has changed the donor's details since the last report. */
  'camp.donation-reported': z.object({ vid: value.id, corrected: z.boolean().optional() }),
};
