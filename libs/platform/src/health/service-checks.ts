import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import { Redis } from 'ioredis';
import type { Connection } from 'mongoose';
import { Bus } from '../events/bus.js';
import { Jobs } from '../work/jobs.js';
import type { Checks } from './checks.js';

@Injectable()
export class ServiceChecks implements Checks {
  readonly live: Checks['live'];
  readonly ready: Checks['ready'];

  constructor(@InjectConnection() connection: Connection, redis: Redis, bus: Bus, jobs: Jobs) {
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
