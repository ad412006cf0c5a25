import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { CALL_ORDER, SERVICE_NAMES, type Call, type ServiceName } from '@veersetu/contracts/call';
import { allCalls } from '@veersetu/contracts/calls';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CALLS = new Map<string, Call>(allCalls);
const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');

/** The calls in a service's sources, and in those of the directories that it imports. */
function callsMadeBy(service: ServiceName) {
  const own = globSync(`services/${service}/src/**/*.ts`, { cwd: ROOT }).map(read).join('');
  const directories = Array.from(own.matchAll(/'@veersetu\/directories\/(.+?)'/g), ([, name]) =>
    read(`libs/directories/src/${name}.ts`),
  );
  const made = [own, ...directories].join('').matchAll(/\.(?:call|callIfPrompt)\(\s*'(\w+)'/g);
  return [...new Set(Array.from(made, ([, name]) => name!))];
}

test.each([...SERVICE_NAMES])(
  '%s calls against CALL_ORDER exactly where the table says so',
  (service) => {
    const made = callsMadeBy(service);
    const against = made.filter(
      (name) => CALL_ORDER.indexOf(CALLS.get(name)!.service) > CALL_ORDER.indexOf(service),
    );
    const allowed = allCalls.filter(([, { alsoCalledBy }]) => alsoCalledBy?.includes(service));

    expect(made).not.toEqual([]);
    expect(against.sort()).toEqual(allowed.map(([name]) => name).sort());
  },
);
