import { Injectable } from '@nestjs/common';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { Peers } from '@veersetu/platform/calls/peers';
import type { Checks } from '@veersetu/platform/health/checks';

/** The gateway is ready when the whole system can serve. */
@Injectable()
export class SystemChecks implements Checks {
  readonly live = {};
  readonly ready: Checks['ready'];

  constructor(peers: Peers) {
    this.ready = Object.fromEntries(
      SERVICE_NAMES.map((service) => [service, () => peers.isReady(service)]),
    );
  }
}
