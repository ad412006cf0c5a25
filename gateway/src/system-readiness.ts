import { Injectable } from '@nestjs/common';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { Peers } from '@veersetu/platform/calls/peers';
import type { Readiness } from '@veersetu/platform/health/health.controller';

/** The gateway is ready when the whole system can serve. */
@Injectable()
export class SystemReadiness implements Readiness {
  readonly checks: Readiness['checks'];

  constructor(peers: Peers) {
    this.checks = Object.fromEntries(
      SERVICE_NAMES.map((service) => [service, () => peers.isReady(service)]),
    );
  }
}
