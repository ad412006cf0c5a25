import type { MyPartner } from '@veersetu/contracts/calls/staff';
import type { Answer } from '../../api/call-types';
import { useCall, type Query } from '../../api/use-call';
import { TIMINGS } from '../../app/timings';

export const worksFor = ({ standing, active }: MyPartner): boolean =>
  active && (standing === 'owner' || standing === 'staff');

/** Read again now and then, since an owner may confirm or remove the member at any time. */
export const useMyPartners = (): Query<Answer<'listMyPartners'>> =>
  useCall('listMyPartners', {}, { everyMs: TIMINGS.slowRefresh });
