import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import { Redis } from 'ioredis';
import type { Connection } from 'mongoose';
import { Bus } from '../events/bus.js';
import { JobQueues } from '../work/job-queues.js';
import type { HealthChecks } from './health-checks.js';

@Injectable()
export class ServiceHealthChecks implements HealthChecks {
  readonly live: HealthChecks['live'];
  readonly ready: HealthChecks['ready'];

  constructor(@InjectConnection() connection: Connection, redis: Redis, bus: Bus, jobs: JobQueues) {
    const workers = (): boolean => jobs.healthy;
    this.live = { events: () => bus.alive, workers };
    this.ready = {
      mongodb: async () => Boolean(await connection.db?.command({ ping: 1 })),
      redis: () => redis.status === 'ready',
      events: () => bus.healthy,
      workers,
    };
  }
}
