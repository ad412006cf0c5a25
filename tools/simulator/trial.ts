import { unitsGiven } from '@veersetu/domain/requests/progress';
import { MINUTE } from '@veersetu/domain/time/durations';
import { broadcast, smallBatches, unitsPlusTwo } from './baselines.js';
import type { Policy } from './policy.js';
import { Production } from './production.js';
import { Registry } from './registry.js';
import type { Request } from './request.js';
import type { Scenario } from './scenarios.js';
import { Simulation } from './simulation.js';
import { median } from './statistics.js';
import { World } from './world.js';

export const POLICIES = {
  veersetu: (registry) => new Production(registry),
  broadcast,
  batches: smallBatches,
  once: unitsPlusTwo,
  limit: (registry, world) =>
    new Production(registry, ({ id }, km) => {
      const person = world.people[id];
      return person ? world.chanceOfYes(person, km) : 0;
    }),
  unbound: (registry) => ({ ...broadcast(registry), takesEveryone: true }),
} satisfies Record<string, (registry: Registry, world: World) => Policy>;
export type PolicyName = keyof typeof POLICIES;

export interface Trial {
  filledPercent: number;
  alertsPerUnit: number;
  /** The median over all requests. One that got no pledge counts as never. */
  minutesToPledge: number;
  leftPercent: number;
  forecasts: { forecast: number; filled: boolean }[];
}

const isFilled = ({ filledAt = Infinity, neededBy }: Request): boolean =>
  filledAt <= neededBy.getTime();

export async function runTrial(
  scenario: Scenario,
  name: PolicyName,
  leaving: number,
  seed: number,
): Promise<Trial> {
  const world = new World(scenario, seed);
  const registry = new Registry(world.people);
  const policy = POLICIES[name](registry, world);
  const { requests, alerts, left } = await new Simulation(world, registry, policy, leaving).run();
  return {
    filledPercent: (100 * requests.filter(isFilled).length) / requests.length,
    alertsPerUnit: alerts / requests.reduce((sum, request) => sum + unitsGiven(request), 0),
    minutesToPledge:
      median(requests.map(({ at, firstPledgeAt = Infinity }) => firstPledgeAt - at)) / MINUTE,
    leftPercent: (100 * left.size) / world.people.length,
    forecasts: requests.flatMap((it) =>
      it.forecast === undefined ? [] : { forecast: it.forecast, filled: isFilled(it) },
    ),
  };
}
