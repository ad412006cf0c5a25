import { unitsGiven } from '@veersetu/domain/requests/progress';
import { HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { AllKnowing } from './all-knowing.js';
import { broadcast, smallBatches, unitsPlusTwo } from './baselines.js';
import type { Policy } from './policy.js';
import { Production } from './production.js';
import { Registry } from './registry.js';
import { Released } from './released.js';
import type { Request } from './request.js';
import type { Scenario } from './scenarios.js';
import { Simulation } from './simulation.js';
import { median, sum } from './statistics.js';
import { START, World } from './world.js';

export const POLICIES = {
  veersetu: (registry) => new Production(registry),
  released: (registry) => new Released(registry),
  limit: (registry, world) => new AllKnowing(registry, world),
  broadcast,
  batches: smallBatches,
  once: unitsPlusTwo,
  unbound: (registry) => ({ ...broadcast(registry), takesEveryone: true }),
} satisfies Record<string, (registry: Registry, world: World) => Policy>;
export type PolicyName = keyof typeof POLICIES;

export interface Figures {
  filledPercent: number;
  alertsPerUnit: number;
  rupeesPerUnit: number;
  /** The yeses that a hundred alerts brought, which is how well donors were chosen and reached. */
  yesPercent: number;
  /** The yeses that each donated unit took, which is how well the waves were sized. */
  yesesPerUnit: number;
  /** The median over all requests. One that got no pledge counts as never. */
  minutesToPledge: number;
}

export interface Trial extends Figures {
  leftPercent: number;
  /** The donations that blood centres' appeals brought. */
  shelfUnits: number;
  forecasts: { forecast: number; filled: boolean }[];
}

const isFilled = ({ filledAt = Infinity, neededBy }: Request): boolean =>
  filledAt <= neededBy.getTime();

export function figuresOf(requests: readonly Request[]): Figures {
  const total = (of: keyof Request['sent']): number => sum(requests.map(({ sent }) => sent[of]));
  const units = sum(requests.map(unitsGiven));
  return {
    filledPercent: (100 * requests.filter(isFilled).length) / requests.length,
    alertsPerUnit: total('alerts') / units,
    rupeesPerUnit: total('rupees') / units,
    yesPercent: (100 * total('yeses')) / total('alerts'),
    yesesPerUnit: total('yeses') / units,
    minutesToPledge:
      median(requests.map(({ at, firstPledgeAt = Infinity }) => firstPledgeAt - at)) / MINUTE,
  };
}

export function simulate(
  scenario: Scenario,
  name: PolicyName,
  leaving: number,
  seed: number,
): Promise<Simulation> {
  const world = new World(scenario, seed);
  const registry = new Registry(world.people, world.distances);
  return new Simulation(world, registry, POLICIES[name](registry, world), leaving).run();
}

export async function runTrial(...given: Parameters<typeof simulate>): Promise<Trial> {
  const [{ requests, left }, [scenario]] = [await simulate(...given), given];
  const patients = requests.filter(({ shelf }) => !shelf);
  return {
    ...figuresOf(patients),
    leftPercent: (100 * left.size) / sum(scenario.donors.map(({ count }) => count)),
    shelfUnits: sum(requests.filter(({ shelf }) => shelf).map(unitsGiven)),
    // Nobody can see a surge coming, so its first hour is left out.
    forecasts: patients.flatMap((it) =>
      it.forecast === undefined || it.at < START + HOUR
        ? []
        : { forecast: it.forecast, filled: isFilled(it) },
    ),
  };
}
