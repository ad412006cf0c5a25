import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import { HealthIndicatorService, MongooseHealthIndicator } from '@nestjs/terminus';
import { Redis } from 'ioredis';
import type { Connection } from 'mongoose';
import { Bus } from '../events/bus.js';
import { JobQueues } from '../work/job-queues.js';
import { ANSWER_WITHIN, stateCheck, type HealthChecks } from './health-checks.js';

@Injectable()
export class ServiceHealthChecks implements HealthChecks {
  readonly live: HealthChecks['live'];
  readonly ready: HealthChecks['ready'];

  constructor(
    @InjectConnection() connection: Connection,
    mongoose: MongooseHealthIndicator,
    indicators: HealthIndicatorService,
    redis: Redis,
    bus: Bus,
    jobs: JobQueues,
  ) {
    const workers = stateCheck(indicators, 'workers', () => jobs.healthy);
    this.live = [stateCheck(indicators, 'events', () => bus.alive), workers];
    this.ready = [
      () => mongoose.pingCheck('mongodb', { connection }).withTimeout(ANSWER_WITHIN),
      // Terminus's indicator for Redis and Kafka opens a new connection, which says nothing of ours.
      () =>
        redis.ping().then(
          () => indicators.check('redis').up(),
          () => indicators.check('redis').down(),
        ),
      stateCheck(indicators, 'events', () => bus.healthy),
      workers,
    ];
  }
}
