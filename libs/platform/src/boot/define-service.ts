import { getConnectionToken } from '@nestjs/mongoose';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { ServiceName } from '@veersetu/contracts/call';
import { MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { checkRoutes } from '../calls/check-routes.js';
import { Bus } from '../events/bus.js';
import { EventServer } from '../events/event-server.js';
import { Inbox } from '../events/inbox.js';
import { Outbox } from '../events/outbox.js';
import { connectToMongo } from '../mongo/connection.js';
import { prepareDatabase, type Migration } from '../mongo/migrations.js';
import { refuseDuringOutage } from '../mongo/outage.js';
import { StartupError } from '../settings/settings-from.js';
import { ServiceSettings } from '../settings/settings.js';
import { JobQueues } from '../work/job-queues.js';
import type { AppDefinition, Runtime } from './app-definition.js';
import { createNest, listen, openCore, type Core } from './core.js';
import { PlatformModule, type FeatureModule } from './platform.module.js';
import { decodeWithFile, WITH_FILE } from '../calls/wire.js';

/** Room for an upload, or for an operator's file in base64, beside the fields. */
const BODY_LIMIT = 1.5 * MAX_UPLOAD_BYTES;

interface Service {
  name: ServiceName;
  /** Its feature modules. */
  modules: FeatureModule[];
  /** Oldest first. Add to the end, and never change one that has been released. */
  migrations?: readonly Migration[];
}

async function connectToBus(
  service: ServiceName,
  { settings, log }: Core,
  brokers: string[] | undefined,
  { env, bus: embedded }: Runtime,
): Promise<Bus> {
  if (brokers) {
    const { KafkaBus } = await import('../events/kafka-bus.js');
    return KafkaBus.connect({ brokers, namespace: settings.NAMESPACE, service, log, env });
  }
  if (embedded) return embedded.connect(service);
  throw new StartupError('A service in a process of its own needs KAFKA_BROKERS.');
}

/** Gives a service's modules their database, events, queues, health checks and HTTP port. */
export const defineService = ({ name, modules, migrations = [] }: Service): AppDefinition => ({
  name,
  async open(runtime, opened) {
    const settings = new ServiceSettings(runtime.env);
    const core = await openCore(name, runtime, opened);
    const database = await connectToMongo(settings.MONGO_URL, `${core.settings.NAMESPACE}-${name}`);
    opened.defer(() => database.close());
    const bus = await connectToBus(name, core, settings.KAFKA_BROKERS, runtime);
    opened.defer(() => bus.close());

    const routes: string[] = [];
    const http = new FastifyAdapter({ bodyLimit: BODY_LIMIT });
    http.getInstance().addHook('onRoute', ({ url }) => void routes.push(url));
    http
      .getInstance()
      .addContentTypeParser(WITH_FILE, { parseAs: 'buffer' }, (_request: unknown, body: Buffer) =>
        Promise.resolve(body).then(decodeWithFile),
      );
    refuseDuringOutage(http.getInstance(), database);
    const root = PlatformModule.around(name, modules, [
      ...core.providers,
      { provide: ServiceSettings, useValue: settings },
      { provide: getConnectionToken(), useValue: database },
      { provide: Bus, useValue: bus },
    ]);
    const nest = await createNest(core, root, http);
    opened.defer(() => nest.close());

    await prepareDatabase(database, migrations);
    const [events, inbox] = [nest.get(EventServer), nest.get(Inbox)];
    nest.connectMicroservice({ strategy: events });
    await nest.init();
    checkRoutes(name, routes);
    await nest.startAllMicroservices();
    await bus.subscribe(events.publishers, (messages) => inbox.receive(messages));

    for (const background of [nest.get(Outbox).relay, nest.get(JobQueues)]) {
      background.start();
      opened.defer(() => background.stop());
    }
    await listen(core, nest, opened);
    return nest;
  },
});
