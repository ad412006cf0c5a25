import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { phoneEndOf } from '@veersetu/domain/input/phone';
import { comparable, tidyCode } from '@veersetu/domain/input/text';
import { Attendee, isEditable, mayBeMember, type Person } from '../attendees/attendee.schema.js';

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
    phoneEnd: phoneEndOf(phone),
    mailable: uid !== null || email !== null,
    member: uid ? 'yes' : unlinked,
    editable: isEditable(attendee),
    turnedAway: attendee.turnedAway === true,
    bagNumber: attendee.bagNumber ?? null,
    vid: status === 'donated' ? id : null,
  };
}

/** By words of the name, or by a phone of which the row shows the end. */
export function matching(typed: string): (row: Pick<AttendeeView, 'name' | 'phoneEnd'>) => boolean {
  const [wanted, words] = [comparable(tidyCode(typed)), tidyCode(typed).split(' ').map(comparable)];
  return ({ name, phoneEnd }) =>
    words.every((word) => comparable(name).includes(word)) ||
    (phoneEnd !== null && wanted.endsWith(phoneEnd));
}
