import { Module } from '@nestjs/common';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { MAX_BODY_BYTES } from '@veersetu/domain/input/limits';
import { MINUTE } from '@veersetu/domain/time/durations';
import type { AppDefinition } from '@veersetu/platform/boot/app-definition';
import { createNest, listen, openCore } from '@veersetu/platform/boot/core';
import { ProblemFilter } from '@veersetu/platform/calls/problem.filter';
import { HealthChecks } from '@veersetu/platform/health/health-checks';
import { HealthController, terminus } from '@veersetu/platform/health/health.controller';
import type { FastifyReply } from 'fastify';
import { serveApiDocs } from './calls/api-docs.js';
import { CallRoutes } from './calls/call-routes.js';
import { CallsModule } from './calls/calls.module.js';
import { acceptBodies } from './calls/read-body.js';
import { GatewaySettings } from './settings/gateway.settings.js';
import { SystemChecks } from './system-checks.js';
import { sendSecurityHeaders } from './web/security-headers.js';
import { WebAppRoutes } from './web/web-app-routes.js';
import { WebModule } from './web/web.module.js';
import { CallbackRoutes } from './callbacks/callback-routes.js';
import { CallbacksModule } from './callbacks/callbacks.module.js';
import { LiveRoutes } from './live/live-routes.js';
import { LiveModule } from './live/live.module.js';

/** Long enough for the largest upload on a slow mobile network. */
const REQUEST_TIMEOUT = 10 * MINUTE;
const MAX_PARAMETER_LENGTH = 1024;

@Module({
  imports: [terminus, CallsModule, LiveModule, CallbacksModule, WebModule],
  controllers: [HealthController],
  providers: [{ provide: HealthChecks, useClass: SystemChecks }],
})
class GatewayModule {}

export const gatewayApp: AppDefinition = {
  name: 'gateway',
  async open(runtime, opened) {
    const settings = new GatewaySettings(runtime.env);
    const core = await openCore('gateway', runtime, opened);
    const http = new FastifyAdapter({
      bodyLimit: MAX_BODY_BYTES,
      requestTimeout: REQUEST_TIMEOUT,
      trustProxy: (_address: string, hop: number) => hop < settings.TRUST_PROXY,
      routerOptions: { maxParamLength: MAX_PARAMETER_LENGTH },
      frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) =>
        new ProblemFilter(core.log).send(error, reply),
    });
    const providers = [...core.providers, { provide: GatewaySettings, useValue: settings }];
    // As in a service, any class may inject the settings, the log and the connections.
    const root = { module: GatewayModule, global: true, providers, exports: providers };
    const nest = await createNest(core, root, http);
    opened.defer(() => nest.close());

    const fastify = http.getInstance();
    await sendSecurityHeaders(fastify, settings, core.settings.PUBLIC_URL);
    await acceptBodies(fastify);
    await nest.init();
    await serveApiDocs(fastify, core.settings.PUBLIC_URL);
    nest.get(CallRoutes).mount(fastify);
    nest.get(LiveRoutes).mount(fastify);
    await nest.get(CallbackRoutes).mount(fastify);
    await nest.get(WebAppRoutes).mount(fastify);
    await listen(core, nest, opened);
    return nest;
  },
};
