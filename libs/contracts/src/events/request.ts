import { ENDINGS, PLEDGE_ENDINGS } from '@veersetu/domain/requests/statuses';
import { z } from 'zod';
import * as value from '../values.js';

const request = z.object({
  rid: value.id,
  requester: value.id,
  /** The partner whose case it is. */
  partnerId: value.id.nullable(),
  /** Filed with a test key: no person is to hear of it. */
  test: z.boolean(),
  /** The blood centre at which its donors give. */
  centreId: value.id.nullable().optional(),
  /** It is that centre's appeal for its shelf, and has no patient. */
  shelf: z.boolean().optional(),
});
const pledge = request.extend({ pledgeId: value.id, donor: value.id });
const circle = z.object({ circleId: value.id });
const ofCarer = circle.extend({ carer: value.id });
const donation = z.object({ vid: value.id, donor: value.id.nullable() });

export const requestEvents = {
  /** `reserved`: a care circle is asked first, so no wave goes out yet. */
  'request.opened': request.extend({
    reserved: z.boolean().optional(),
    atDesk: z.boolean().optional(),
  }),
  /** A patient's request has come to be at `centreId`: when it was filed, by an amendment, or by a claim. */
  'request.at-centre': request.extend({ claimed: z.boolean() }),
  'request.pool-exhausted': request,
  /** It has no form, and as many donors have been alerted as such a case may have. */
  'request.capped': request,
  /** It has come to need Oh donors, when it was filed or by an amendment. */
  'request.needs-bombay': request,
  /** Amended, or deleted. */
  'request.patient-changed': request,
  /** For administrators to look at. It goes on as any other request does. */
  'request.flagged': z.object({ rid: value.id, why: z.enum(['samePatient', 'requesterHeld']) }),
  'request.ended': request.extend({
    status: z.enum(ENDINGS),
    /** Who cancelled it. */
    by: value.id.nullable(),
    /** Donors whose live pledges the ending released, and those who gave. */
    released: z.array(value.id),
    gave: z.array(value.id),
  }),
  /** Its family has handed it to `partnerId`. */
  'case.received': request,
  /** The family or the helpline has ended that. `partnerId` is the helpline's. */
  'case.returned': request.extend({ by: value.id }),
  /** One of the staff has made another the owner of these cases. */
  'case.handed-over': z.object({ partnerId: value.id, to: value.id, cases: value.count }),
  /** Its time to look again has come. */
  'case.due': request,
  'wave.sent': z.object({
    rid: value.id,
    neededBy: value.time,
    /** For a centre's shelf appeal, whose alerts go after every patient's. */
    shelf: z.boolean().optional(),
    /** Requests are outrunning the donors, so each alert takes all its channels at once. */
    scarce: z.boolean().optional(),
    /** How many alerts the request has had of late, which sets these alerts' turn in the queue. */
    ahead: value.count.optional(),
    /** `also`: other requests that the same alert lists. */
    alerts: z.array(
      z.object({
        uid: value.id,
        km: z.number(),
        also: z.array(value.id).optional(),
        /** When the donor's own hours begin, if that is later. */
        notBefore: value.time.optional(),
      }),
    ),
  }),
  /** A donor's first yes or no to an alert. `channel` is null if they came by no channel's own link. */
  'alert.answered': z.object({
    subject: value.id,
    uid: value.id,
    channel: value.channel.nullable(),
  }),
  'pledge.made': pledge,
  'pledge.left-standby': pledge,
  /** What the donor was told of the request has changed. */
  'pledge.amended': pledge,
  'pledge.due-soon': pledge,
  /** A live pledge ended, other than by the request's end. `by` is the person who ended it, if any. */
  'pledge.ended': pledge.extend({ status: z.enum(PLEDGE_ENDINGS), by: value.id.nullable() }),
  'pledge.donated': pledge.extend({ vid: value.id }),
  'pledge.donation-claimed': pledge,
  'donation.confirmed': donation,
  'donation.revoked': donation,
  /** Its certificate is to be made again. */
  'donation.corrected': donation,
  /** Its donor was erased. It still counts, and has no certificate. */
  'donation.anonymized': z.object({ vid: value.id }),
  'invitation.due': z.object({ invitationId: value.id }),
  /** Its open request changed, or someone said no to it. */
  'circle.stirred': circle,
  /** `onTurn`: nobody else in the circle has been asked. */
  'circle.offered': circle.extend({
    rid: value.id,
    offers: z.array(z.object({ uid: value.id, km: z.number() })),
    onTurn: z.boolean(),
  }),
  'circle.went-to-matching': ofCarer.extend({ rid: value.id }),
  'circle.joined': ofCarer.extend({ uid: value.id, memberId: value.id }),
  'circle.left': ofCarer,
  'circle.removed': circle.extend({ uid: value.id }),
  'circle.closed': ofCarer.extend({
    members: z.array(value.id),
    why: z.enum(['carer', 'unattended', 'false']),
  }),
  'member.held': z.object({ uid: value.id }),
  'member.released': z.object({ uid: value.id }),
  /** `gift` is what they usually give. Their rest for the others may be longer. */
  'donor.rested': z.object({ uid: value.id, gift: value.askedGift.optional() }),
  'camp.invited': z.object({ campId: value.id, uids: z.array(value.id) }),
  'rapidpass.applied': z.object({ uid: value.id, rid: value.id }),
};
