import { useMemo } from 'react';
import { useCall, type Query } from '../../api/use-call';
import { useSignedIn } from '../../session/use-session';
import { readProfile, type Profile } from './profile';

/** The member's own profile. For a visitor it never has data. */
export function useProfile(): Query<Profile> {
  const { data: reply, ...query } = useCall('getProfile', useSignedIn() ? {} : undefined);
  const data = useMemo(() => reply && readProfile(reply.details, reply.code === 'FOUND'), [reply]);
  return { ...query, data };
}
