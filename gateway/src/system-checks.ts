import { Injectable } from '@nestjs/common';
import { FetchHealthIndicator } from '@nestjs/terminus';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { ANSWER_WITHIN, type HealthChecks } from '@veersetu/platform/health/health-checks';

/** The gateway is ready when the whole system can serve. */
@Injectable()
export class SystemChecks implements HealthChecks {
  readonly live = [];
  readonly ready: HealthChecks['ready'];

  constructor(http: FetchHealthIndicator, serviceClient: ServiceClient) {
    this.ready = SERVICE_NAMES.map(
      (service) => () =>
        http
          .pingCheck(service, '/health/ready', {
            fetch: (path, { signal }) => serviceClient.get(service, path, signal),
          })
          .withTimeout(ANSWER_WITHIN),
    );
  }
}
