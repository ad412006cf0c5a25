import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { GatewaySettings } from '../settings/gateway.settings.js';

const SELF = "'self'";
const NONE = "'none'";

const originsOf = (addresses: readonly string[]): string[] =>
  addresses.flatMap((address) => URL.parse(address)?.origin ?? []);

/** The only third parties that a page can reach are the ones that the operator named. */
export async function sendSecurityHeaders(
  fastify: FastifyInstance,
  { IP_SOURCES, MAP_TILES_URL }: GatewaySettings,
  publicUrl: string,
): Promise<void> {
  await fastify.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        imgSrc: [SELF, 'blob:', 'data:', ...originsOf([MAP_TILES_URL])],
        connectSrc: [SELF, ...originsOf(IP_SOURCES)],
        workerSrc: [SELF, 'blob:'],
        formAction: [SELF],
        baseUri: [NONE],
        objectSrc: [NONE],
        frameAncestors: [NONE],
      },
    },
    // Tile servers ask for a referrer. The path, which may hold a token, is never sent.
    referrerPolicy: { policy: 'strict-origin' },
    strictTransportSecurity: publicUrl.startsWith('https:'),
  });
}
