import { ALERT_CAP } from '@veersetu/domain/matching/limits';
import { BAND_EDGES, bandOf } from '@veersetu/domain/matching/prior';
import { livePledges } from '@veersetu/domain/requests/progress';
import { MINUTE } from '@veersetu/domain/time/durations';
import type { Donor } from './donor.js';
import type { Alert, Policy } from './policy.js';
import type { Registry } from './registry.js';
import type { Request } from './request.js';

const BROADCAST_KM = 15;

/** Those whose homes are nearest. */
function nearest(
  registry: Registry,
  request: Request,
  now: number,
  count: number,
  withinKm = Infinity,
): Alert[] {
  const kms = registry.distances.from(request.pincode);
  const kmOf = ({ home }: Donor): number => kms[home] ?? Infinity;
  const found: Donor[] = [];
  for (const [band, edge] of BAND_EDGES.entries()) {
    if (edge > withinKm || found.length >= count) break;
    const taken = new Map<string, number>();
    registry.scan({ request, band, now, fewerAlertsThan: ALERT_CAP.alerts, bar: 0 }, (donor) => {
      const ofGroup = taken.get(donor.bloodGroup) ?? 0;
      if (ofGroup >= count || bandOf(kmOf(donor)) !== band) return;
      taken.set(donor.bloodGroup, ofGroup + 1);
      found.push(donor);
    });
  }
  return found
    .sort((one, other) => kmOf(one) - kmOf(other))
    .slice(0, count)
    .map((donor) => ({ donor, request }));
}

export const broadcast = (registry: Registry): Policy => ({
  look: (request, now) => nearest(registry, request, now, Infinity, BROADCAST_KM),
});

export const smallBatches = (registry: Registry): Policy => ({
  intervalFor: () => 10 * MINUTE,
  look: (request, now) =>
    livePledges(request).length > 0
      ? []
      : nearest(registry, request, now, Math.max(10, 2 * request.units)),
});

export const unitsPlusTwo = (registry: Registry): Policy => ({
  look: (request, now) => nearest(registry, request, now, request.units + 2),
});
