import type { ServiceName } from '@veersetu/contracts/call';
import { allCalls } from '@veersetu/contracts/calls';
import { routeOf } from './wire.js';

/** A service serves exactly its rows of the table, so no route exists without a rule on who may call it. */
export function checkRoutes(service: ServiceName, routes: readonly string[]): void {
  const served = new Set(routes.filter((route) => !route.startsWith('/health/')));
  const declared = new Set(
    allCalls.filter(([, call]) => call.service === service).map(([name]) => routeOf(name)),
  );
  const faults = [
    ...[...declared.difference(served)].map((route) => `${route} has no handler`),
    ...[...served.difference(declared)].map((route) => `${route} is not one of its calls`),
  ];
  if (faults.length > 0) throw new Error(`In the ${service} service, ${faults.join(', and ')}.`);
}
