import type { timeLimitOf as limitOf } from '@veersetu/contracts/call';
import type { publicCalls } from '@veersetu/contracts/calls';
import { defaultServerConditions, runnerImport, type Plugin } from 'vite';
import type { CallRoute } from '../src/api/call-route.ts';

const MODULE = 'virtual:call-routes';
const RESOLVED = `\0${MODULE}`;

/** Gives the browser each call's address from the one table of calls, without the table's zod. */
export function callRoutes(sourceCondition: string): Plugin {
  return {
    name: 'call-routes',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    async load(id) {
      if (id !== RESOLVED) return undefined;
      const conditions = [sourceCondition, ...defaultServerConditions];
      const load = async <Module>(name: string): Promise<Module> => {
        const { module, dependencies } = await runnerImport<Module>(name, {
          environments: { inline: { resolve: { conditions, noExternal: [/^@veersetu\//] } } },
        });
        for (const file of dependencies) this.addWatchFile(file);
        return module;
      };
      const module = await load<{ publicCalls: typeof publicCalls }>('@veersetu/contracts/calls');
      const { timeLimitOf } = await load<{ timeLimitOf: typeof limitOf }>(
        '@veersetu/contracts/call',
      );

      const routes = module.publicCalls.map(([name, call]): [string, CallRoute] => {
        const credential = call.style === 'message' ? (call.sessionField ?? 'cookie') : 'bearer';
        const { method, path, access } = call;
        const seconds = timeLimitOf(call) / 1000;
        return [
          name,
          { method, path, seconds, credential: access === 'anyone' ? undefined : credential },
        ];
      });
      // Every page loads this. As columns, with like beside like, it compresses best.
      const sorted = routes.toSorted(([, one], [, other]) => one.path.localeCompare(other.path));
      const column = (cell: (route: (typeof routes)[number]) => string | undefined): string =>
        `${JSON.stringify(sorted.map(cell).join())}.split(',')`;
      return `
        const methods = ${column(([, { method }]) => method)};
        const paths = ${column(([, { path }]) => path)};
        const credentials = ${column(([, { credential }]) => credential)};
        const seconds = ${column(([, { seconds }]) => String(seconds))};
        export default Object.fromEntries(${column(([name]) => name)}.map((name, n) =>
          [name, { method: methods[n], path: paths[n], seconds: +seconds[n], credential: credentials[n] || undefined }]));`;
    },
  };
}
