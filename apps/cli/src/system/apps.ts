import type { AppName, ServiceName } from '@veersetu/contracts/call';
import type { AppDefinition } from '@veersetu/platform/boot/app-definition';
import { freePorts, LOOPBACK } from '@veersetu/supervisor/ports';
import type { Env } from '@veersetu/platform/programs/find-program';

/** Every app of the system. Each is loaded when asked for, which `--split` never does. */
export const APPS = {
  auth: async () => (await import('@veersetu/auth/app')).authApp,
  veer: async () => (await import('@veersetu/veer/app')).veerApp,
  request: async () => (await import('@veersetu/request/app')).requestApp,
  partner: async () => (await import('@veersetu/partner/app')).partnerApp,
  certificate: async () => (await import('@veersetu/certificate/app')).certificateApp,
  notify: async () => (await import('@veersetu/notify/app')).notifyApp,
  gateway: async () => (await import('@veersetu/gateway/app')).gatewayApp,
} satisfies Record<AppName, () => Promise<AppDefinition>>;

export const SERVICES = Object.keys(APPS).filter((app) => app !== 'gateway') as ServiceName[];

export const urlSettingOf = (service: ServiceName): string => `${service.toUpperCase()}_URL`;

export interface Layout {
  /** AUTH_URL and its like. */
  addresses: Env;
  envOf: (app: AppName) => Env;
}

/** Gives each service a free loopback port. PORT and HOST are the gateway's alone. */
export async function layOut(env: Env): Promise<Layout> {
  const ports = await freePorts(SERVICES);
  const addresses = Object.fromEntries(
    SERVICES.map((service) => [urlSettingOf(service), `http://${LOOPBACK}:${ports[service]}`]),
  );
  return {
    addresses,
    envOf: (app) => ({
      ...env,
      ...addresses,
      ...(app !== 'gateway' && { HOST: LOOPBACK, PORT: String(ports[app]) }),
    }),
  };
}
