import type { Counts } from '../donors/donor-scores.service.js';
import type { BloodRequest, Pledge } from './request.schema.js';

/** Someone who was turned away did come, and one who was released had no need to. */
function attendanceOf({ status, saysDonated }: Pledge): 'came' | 'stayedAway' | undefined {
  if (status === 'donated' || status === 'turnedAway') return 'came';
  if (saysDonated) return undefined;
  return status === 'lapsed' || status === 'notCome' || status === 'withdrawn'
    ? 'stayedAway'
    : undefined;
}

/**
 * What one change to a request adds to its donors' records. A pledge that lapsed and turns out to
 * have been kept takes its mark back.
 */
export function attendanceChanges(before: BloodRequest, after: BloodRequest): Map<string, Counts> {
  const changes = new Map<string, Counts>();
  // A circle's members know the patient, which says little of how they answer a stranger.
  if (after.test || after.circleId) return changes;
  for (const pledge of after.pledges) {
    const earlier = before.pledges.find(({ id }) => id === pledge.id);
    const [was, is] = [earlier && attendanceOf(earlier), attendanceOf(pledge)];
    if (was === is) continue;
    const counts = changes.get(pledge.donor) ?? {};
    if (was) counts[was] = (counts[was] ?? 0) - 1;
    if (is) counts[is] = (counts[is] ?? 0) + 1;
    changes.set(pledge.donor, counts);
  }
  return changes;
}
