import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { Attendee, isEditable, mayBeMember, type Person } from '../attendees/attendee.schema.js';

const PHONE_END = 4;

export function attendeeViewOf(
  attendee: Attendee,
  { name, phone, email, bloodGroup }: Person,
): AttendeeView {
  const { _id: id, uid, status } = attendee;
  const unlinked = mayBeMember(attendee) ? 'maybe' : 'no';
  return {
    id,
    name,
    bloodGroup,
    status,
    phoneEnd: phone?.slice(-PHONE_END) ?? null,
    mailable: uid !== null || email !== null,
    member: uid ? 'yes' : unlinked,
    editable: isEditable(attendee),
    vid: status === 'donated' ? id : null,
  };
}
