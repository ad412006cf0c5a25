import { BAND_EDGES } from '@veersetu/domain/matching/prior';
import { livePledges } from '@veersetu/domain/requests/progress';
import { MINUTE } from '@veersetu/domain/time/durations';
import type { Alert, Policy } from './policy.js';
import type { Registry } from './registry.js';
import type { Request } from './request.js';

const BROADCAST_KM = 15;

function nearest(
  registry: Registry,
  request: Request,
  now: number,
  count: number,
  km = Infinity,
): Alert[] {
  const alerts: Alert[] = [];
  for (const [band, edge] of BAND_EDGES.entries()) {
    if (edge > km || alerts.length >= count) break;
    registry.scan(
      { request, band, now },
      (donor) => alerts.push({ donor, requests: [request] }) < count,
    );
  }
  return alerts;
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
