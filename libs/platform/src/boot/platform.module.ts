import { Module, type DynamicModule, type Provider, type Type } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { MongooseModule } from '@nestjs/mongoose';
import type { ServiceName } from '@veersetu/contracts/call';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { Audit } from '../audit/audit.js';
import { Keyring } from '../crypto/keyring.js';
import { resealController } from '../crypto/reseal.controller.js';
import { Resealer } from '../crypto/resealer.js';
import { deadLettersController } from '../events/dead-letters.controller.js';
import { EventServer } from '../events/event-server.js';
import { Inbox } from '../events/inbox.js';
import { inboxModel } from '../events/inbox.schema.js';
import { Outbox, outboxModel } from '../events/outbox.js';
import { FileStore } from '../files/file-store.js';
import { Checks } from '../health/checks.js';
import { HealthController, terminus } from '../health/health.controller.js';
import { ServiceChecks } from '../health/service-checks.js';
import { ServiceMetrics } from '../metrics/service-metrics.js';
import { Transactions } from '../mongo/transactions.js';
import { loadPlaces } from '../places/load-places.js';
import { Jobs } from '../work/jobs.js';

/** For the services that need the pincode directory, which takes a moment to read. */
export const placesProvider: Provider = { provide: PlaceDirectory, useFactory: loadPlaces };

const SHARED = [Keyring, Transactions, FileStore, Outbox, Inbox, Jobs, Audit];

/** The root of a service: its own module, and what any of its classes may inject. */
@Module({})
export class PlatformModule {
  static around(name: ServiceName, service: Type, connections: Provider[]): DynamicModule {
    const providers = [...connections, ...SHARED];
    return {
      module: PlatformModule,
      global: true,
      imports: [
        DiscoveryModule,
        terminus,
        MongooseModule.forFeature([outboxModel, inboxModel]),
        service,
      ],
      controllers: [deadLettersController(name), resealController(name), HealthController],
      providers: [
        ...providers,
        EventServer,
        Resealer,
        ServiceMetrics,
        { provide: Checks, useClass: ServiceChecks },
      ],
      exports: providers,
    };
  }
}
