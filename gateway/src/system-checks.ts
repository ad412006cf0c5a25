import { Injectable } from '@nestjs/common';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import type { HealthChecks } from '@veersetu/platform/health/health-checks';

/** The gateway is ready when the whole system can serve. */
@Injectable()
export class SystemChecks implements HealthChecks {
  readonly live = {};
  readonly ready: HealthChecks['ready'];

  constructor(serviceClient: ServiceClient) {
    this.ready = Object.fromEntries(
      SERVICE_NAMES.map((service) => [service, () => serviceClient.isReady(service)]),
    );
  }
}
