import type { Actor } from '@veersetu/contracts/call';
import type { MyCampView } from '@veersetu/contracts/calls/camps';
import { Problem } from '@veersetu/platform/calls/problem';
import type { Camp } from './camp.schema.js';

export type CampRole = NonNullable<MyCampView['role']>;

export const organizes = ({ organizer, staff }: Camp, uid: string | null): boolean =>
  [organizer, ...(staff ?? [])].some((it) => it === uid);

export function roleAt(camp: Camp, actor: Actor): CampRole | null {
  if (organizes(camp, actor.uid) || actor.role === 'ADMIN') return 'organizer';
  return camp.volunteers.some(({ uid }) => uid === actor.uid) ? 'volunteer' : null;
}

/** An organizer can do all that a volunteer can. A suspended partner's crew can do nothing. */
export function requireRole(camp: Camp, actor: Actor, least: CampRole): CampRole {
  const role = camp.suspended && actor.role !== 'ADMIN' ? null : roleAt(camp, actor);
  if (role === 'organizer' || role === least) return role;
  throw new Problem('FORBIDDEN');
}
