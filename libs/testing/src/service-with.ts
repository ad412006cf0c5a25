import { Controller, Module, type Provider, type Type } from '@nestjs/common';
import type { ServiceName } from '@veersetu/contracts/call';
import { allCalls } from '@veersetu/contracts/calls';
import type { AppDefinition } from '@veersetu/platform/boot/app-definition';
import { defineService } from '@veersetu/platform/boot/define-service';
import { Handles } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';

/** A service of the platform alone. It must serve its calls in order to start, so each finds nothing. */
export function serviceWith(
  name: ServiceName,
  controllers: Type[],
  providers: Provider[] = [],
): AppDefinition {
  @Controller()
  class Calls {}
  for (const [call] of allCalls.filter(([, { service }]) => service === name)) {
    // The platform serves these for every service.
    if (/DeadEvent|Reseal/.test(call)) continue;
    const descriptor = { value: () => Promise.reject(new Problem('NOT_FOUND')) };
    Object.defineProperty(Calls.prototype, call, descriptor);
    Handles(call)(Calls.prototype, call, descriptor);
  }
  @Module({ controllers: [Calls, ...controllers], providers })
  class Root {}
  return defineService({ name, modules: [Root] });
}
