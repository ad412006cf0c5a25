import type { Role } from '@veersetu/domain/accounts/person';
import type { Answer } from '../api/call-types';
import { useCall, type Query } from '../api/use-call';
import { useAppSelector } from '../app/store';

export function useSignedIn(): boolean {
  return useAppSelector((state) => state.session.uid !== undefined);
}

export function useAccess(): Query<{ code: Role }> {
  return useCall('checkAccess', useSignedIn() ? {} : undefined, { lasting: true });
}

/** Undefined for a visitor, and until the server has answered. It decides what shows, no more. */
export function useRole(): Role | undefined {
  return useAccess().data?.code;
}

export function useAccount(): Query<Answer<'getMyAccount'>> {
  return useCall('getMyAccount', useSignedIn() ? {} : undefined);
}

export function usePrivacy(): Query<Answer<'getMyPrivacy'>> {
  return useCall('getMyPrivacy', useSignedIn() ? {} : undefined, { lasting: true });
}
