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
      const { module, dependencies } = await runnerImport<{ publicCalls: typeof publicCalls }>(
        '@veersetu/contracts/calls',
        { environments: { inline: { resolve: { conditions, noExternal: [/^@veersetu\//] } } } },
      );
      for (const file of dependencies) this.addWatchFile(file);

      const routes = module.publicCalls.map(([name, call]): [string, CallRoute] => {
        const credential = call.style === 'message' ? (call.sessionField ?? 'cookie') : 'bearer';
        const { method, path, access } = call;
        return [name, { method, path, credential: access === 'anyone' ? undefined : credential }];
      });
      return `export default ${JSON.stringify(Object.fromEntries(routes))};`;
    },
  };
}
