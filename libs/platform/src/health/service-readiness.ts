import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import { Redis } from 'ioredis';
import type { Connection } from 'mongoose';
import { Bus } from '../events/bus.js';
import { Jobs } from '../work/jobs.js';
import type { Readiness } from './health.controller.js';

@Injectable()
export class ServiceReadiness implements Readiness {
  readonly checks: Readiness['checks'];

  constructor(@InjectConnection() connection: Connection, redis: Redis, bus: Bus, jobs: Jobs) {
    this.checks = {
      mongodb: async () => Boolean(await connection.db?.command({ ping: 1 })),
      redis: () => redis.status === 'ready',
      events: () => bus.healthy,
      workers: () => jobs.healthy,
    };
  }
}
