import { join } from 'node:path';
import { SERVICE_NAMES, type AppName } from '@veersetu/contracts/call';
import { whatsAppTemplates } from '@veersetu/notify/short-texts';
import { startKafka } from '@veersetu/supervisor/kafka';
import { startMailpit } from '@veersetu/supervisor/mailpit';
import { startMongo } from '@veersetu/supervisor/mongo';
import { readNote } from '@veersetu/supervisor/notes';
import type { ProcessIdentity } from '@veersetu/supervisor/process-identity';
import { startRedis } from '@veersetu/supervisor/redis';
import type { LocalStore } from '@veersetu/supervisor/store';
import { TextCatcher } from '@veersetu/supervisor/text-catcher/text-catcher';
import { MailpitReader } from '@veersetu/testing/mail-reader';
import { testSettings } from '@veersetu/testing/settings';
import { TextReader } from '@veersetu/testing/text-reader';
import mongoose from 'mongoose';
import { startBalancer } from './balancer.js';
import { Replica, type Launcher } from './replica.js';

export const APPS: AppName[] = [...SERVICE_NAMES, 'gateway'];

const STORES = {
  MongoDB: { setting: 'MONGO_URL', start: startMongo },
  Redis: { setting: 'REDIS_URL', start: startRedis },
  Kafka: { setting: 'KAFKA_BROKERS', start: startKafka },
  SMTP: { setting: 'SMTP_URL', start: startMailpit },
};
export type StoreName = keyof typeof STORES;
export const STORE_NAMES = Object.keys(STORES) as StoreName[];

export const mainOf = (app: AppName) =>
  `${app === 'gateway' ? app : `services/${app}`}/dist/main.js`;

/** Runs the apps that are built in `root`. */
export const builtIn =
  (root: string, ...nodeOptions: string[]): Launcher =>
  (app) => [process.execPath, ...nodeOptions, join(root, mainOf(app))];

/** Replicas of every app behind a balancer each, on stores of their own. */
export class Cluster {
  readonly env: Record<string, string | undefined> = {
    ...testSettings(),
    MONGO_URL: undefined,
    REDIS_URL: undefined,
    SWEEP_INTERVAL_MS: undefined,
    LOG_LEVEL: 'info',
    DRAIN_MS: '5000',
    TRUST_PROXY: '1',
    ALLOW_PRIVATE_PUSH: 'true',
    NODE_OPTIONS: '--disable-warning=TimeoutNegativeWarning',
  };
  readonly replicas: Replica[];
  inboxUrl = '';
  /** Stands in for the SMS and WhatsApp providers. */
  catcher?: TextCatcher;
  private readonly stores = new Map<StoreName, LocalStore>();
  private mongo?: mongoose.mongo.MongoClient;

  /** `folder` gets the data and the logs. */
  constructor(
    launcher: Launcher,
    private readonly folder: string,
    replicas = 2,
  ) {
    this.replicas = APPS.flatMap((app) =>
      Array.from(
        { length: replicas },
        (_, n) => new Replica(app, launcher, () => this.env, join(folder, `${app}-${n + 1}.log`)),
      ),
    );
  }

  get url() {
    return this.env.PUBLIC_URL!;
  }

  get mail() {
    return new MailpitReader(this.inboxUrl);
  }

  get texts() {
    return new TextReader(this.catcher!.url);
  }

  of(app: AppName) {
    return this.replicas.filter((replica) => replica.app === app);
  }

  collection(service: AppName, name: string) {
    return this.mongo!.db(`${this.env.NAMESPACE}-${service}`).collection<any>(name);
  }

  async start() {
    await Promise.all(STORE_NAMES.map((name) => this.startStore(name)));
    this.mongo = await mongoose.mongo.MongoClient.connect(this.env.MONGO_URL!);
    for (const app of APPS) {
      const setting = app === 'gateway' ? 'PUBLIC_URL' : `${app.toUpperCase()}_URL`;
      this.env[setting] = await startBalancer(() =>
        this.of(app).flatMap(({ inService, ports }) => (inService ? ports.http : [])),
      );
    }
    this.catcher = await TextCatcher.start(whatsAppTemplates);
    this.catcher.gatewayUrl = this.url;
    Object.assign(this.env, this.catcher.settings.sms, this.catcher.settings.whatsapp);
    // An app's replicas start at the same moment, as they do in a real cluster.
    for (const app of APPS) await Promise.all(this.of(app).map((replica) => replica.start()));
  }

  async startStore(name: StoreName) {
    const { setting, start } = STORES[name];
    const store: LocalStore & { inboxUrl?: string } = await start(join(this.folder, name));
    this.stores.set(name, store);
    if ((this.env[setting] ??= store.url) !== store.url) throw new Error(`${name} lost its port.`);
    this.inboxUrl = store.inboxUrl ?? this.inboxUrl;
  }

  async pidOf(name: StoreName) {
    const note = join(this.folder, name, 'last-run.json');
    return (await readNote<{ process: ProcessIdentity }>(note))!.process.pid;
  }

  async killStore(name: StoreName) {
    process.kill(await this.pidOf(name), 'SIGKILL');
    await this.stores.get(name)!.ended;
  }

  async [Symbol.asyncDispose]() {
    await Promise.allSettled(this.replicas.map((replica) => replica.end('SIGKILL')));
    await this.mongo?.close();
    await this.catcher?.[Symbol.asyncDispose]();
    await Promise.allSettled([...this.stores.keys()].map((name) => this.killStore(name)));
  }
}
