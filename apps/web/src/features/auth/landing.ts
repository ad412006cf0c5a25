import { matchPath } from 'react-router-dom';
import { pathTo } from '../../app/path-to';
import { PATHS } from '../../app/paths';
import { HASHES } from '../../app/timings';
import { pendingReturn } from '../../session/return-path';

/** Where a member goes on signing in: the link that they opened, unless it needs a profile first. */
export function landingPath(profileComplete: boolean): string {
  const wanted = pendingReturn();
  if (profileComplete) return wanted ?? pathTo('home');
  const needsProfile = !wanted || matchPath(PATHS.accept, wanted.split('?')[0] ?? '');
  return needsProfile ? pathTo('profile') + HASHES.incompleteProfile : wanted;
}
