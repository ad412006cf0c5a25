import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import type { ReactNode } from 'react';
import { send } from '../../../api/send';
import { useCall } from '../../../api/use-call';
import { TIMINGS } from '../../../app/timings';
import type { Desk } from '../../desk/desk';
import { People } from '../../desk/people';
import { usePeopleSearch } from '../../desk/use-people-search';

export function CampPeople({
  campId,
  ...rights
}: {
  campId: string;
  open: boolean;
  organizes: boolean;
}): ReactNode {
  const search = usePeopleSearch();
  const query = useCall(
    'listAttendees',
    { campId, ...search.input },
    { everyMs: TIMINGS.livePage, keepPrevious: true },
  );
  const desk: Desk<AttendeeView> = {
    ...rights,
    add: (walkIn) => send('addWalkIn', { ...walkIn, campId }),
    edit: ({ id }, changes) => send('editAttendee', { ...changes, campId, id }),
    checkIn: ({ id }) => send('checkIn', { campId, id }),
    undo: ({ id }) => send('undoCheckIn', { campId, id }),
    confirm: ({ id }, given) => send('confirmCampDonation', { ...given, campId, id }),
  };
  return <People desk={desk} search={search} query={query} />;
}
