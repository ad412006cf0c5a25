import { Module, type DynamicModule, type Provider, type Type } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { MongooseModule } from '@nestjs/mongoose';
import type { ServiceName } from '@veersetu/contracts/call';
import { AuditService } from '../audit/audit.service.js';
import { Keyring } from '../crypto/keyring.js';
import { resealController } from '../crypto/reseal.controller.js';
import { Resealer } from '../crypto/resealer.js';
import { deadLettersController } from '../events/dead-letters.controller.js';
import { EventServer } from '../events/event-server.js';
import { Inbox } from '../events/inbox.js';
import { inboxModel } from '../events/inbox.schema.js';
import { Outbox, outboxModel } from '../events/outbox.js';
import { DiskSpace } from '../files/disk-space.js';
import { FileStore } from '../files/file-store.js';
import { HealthChecks } from '../health/health-checks.js';
import { HealthController, terminus } from '../health/health.controller.js';
import { ServiceHealthChecks } from '../health/service-health-checks.js';
import { ServiceMetrics } from '../metrics/service-metrics.js';
import { Transactions } from '../mongo/transactions.js';
import { JobQueues } from '../work/job-queues.js';
import { workFailureModel } from '../work/work-failure.schema.js';
import { WorkFailures } from '../work/work-failures.js';

export type FeatureModule = Type | DynamicModule;

const SHARED = [
  Keyring,
  Transactions,
  FileStore,
  DiskSpace,
  Outbox,
  Inbox,
  JobQueues,
  AuditService,
];

/** The root of a service: its feature modules, and what any of its classes may inject. */
@Module({})
export class PlatformModule {
  static around(
    name: ServiceName,
    modules: FeatureModule[],
    connections: Provider[],
  ): DynamicModule {
    const providers = [...connections, ...SHARED];
    return {
      module: PlatformModule,
      global: true,
      imports: [
        DiscoveryModule,
        terminus,
        MongooseModule.forFeature([outboxModel, inboxModel, workFailureModel]),
        ...modules,
      ],
      controllers: [deadLettersController(name), resealController(name), HealthController],
      providers: [
        ...providers,
        EventServer,
        WorkFailures,
        Resealer,
        ServiceMetrics,
        { provide: HealthChecks, useClass: ServiceHealthChecks },
      ],
      exports: providers,
    };
  }
}
