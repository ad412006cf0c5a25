import { Controller, Get, ServiceUnavailableException } from '@nestjs/common';
import {
  HealthCheckService,
  HealthIndicatorService,
  TerminusModule,
  type HealthCheckResult,
} from '@nestjs/terminus';
import { ConnectionDrain } from '../boot/connection-drain.js';
import { Problem } from '../calls/problem.js';
import { HealthChecks, stateCheck, type Check } from './health-checks.js';

export const terminus = TerminusModule.forRoot({ logger: false });

type Healthy = Promise<{ status: 'ok' }>;

@Controller('health')
export class HealthController {
  constructor(
    private readonly health: HealthCheckService,
    private readonly indicators: HealthIndicatorService,
    private readonly checks: HealthChecks,
    private readonly drain: ConnectionDrain,
  ) {}

  @Get('live')
  live(): Healthy {
    return this.require(this.checks.live);
  }

  @Get('ready')
  ready(): Healthy {
    return this.require(this.checks.ready);
  }

  /**
   * For a load balancer. It looks at no store and no other app: all replicas share those, so they
   * would leave together, and a lost Kafka would stop the calls that do not need it.
   */
  @Get('serving')
  serving(): Healthy {
    return this.require([
      ...this.checks.live,
      stateCheck(this.indicators, 'http', () => !this.drain.begun),
    ]);
  }

  private async require(checks: Check[]): Healthy {
    try {
      await this.health.check(checks);
      return { status: 'ok' };
    } catch (error) {
      if (!(error instanceof ServiceUnavailableException)) throw error;
      const down = Object.keys((error.getResponse() as HealthCheckResult).error ?? {});
      throw new Problem('UNAVAILABLE', { message: `Down: ${down.join(', ') || 'http'}.` });
    }
  }
}
