import { join } from 'node:path';
import { SERVICE_NAMES, type AppName } from '@veersetu/contracts/call';
import { startKafka } from '@veersetu/supervisor/kafka';
import { startMailpit } from '@veersetu/supervisor/mailpit';
import { startMongo } from '@veersetu/supervisor/mongo';
import { readNote } from '@veersetu/supervisor/notes';
import type { ProcessIdentity } from '@veersetu/supervisor/process-identity';
import { startRedis } from '@veersetu/supervisor/redis';
import type { LocalStore } from '@veersetu/supervisor/store';
import { MailpitReader } from '@veersetu/testing/mail-reader';
import { testSettings } from '@veersetu/testing/settings';
import mongoose from 'mongoose';
import { startBalancer } from './balancer.js';
import { Replica } from './replica.js';

export const APPS: AppName[] = [...SERVICE_NAMES, 'gateway'];
const REPLICAS = [1, 2];
const STORES = {
  MongoDB: { setting: 'MONGO_URL', start: startMongo },
  Redis: { setting: 'REDIS_URL', start: startRedis },
  Kafka: { setting: 'KAFKA_BROKERS', start: startKafka },
  SMTP: { setting: 'SMTP_URL', start: startMailpit },
};
export type StoreName = keyof typeof STORES;
export const STORE_NAMES = Object.keys(STORES) as StoreName[];

/** Two replicas of every app behind a balancer each, on stores of their own. */
export class Cluster {
  readonly env: Record<string, string | undefined> = {
    ...testSettings(),
    MONGO_URL: undefined,
    REDIS_URL: undefined,
    SWEEP_INTERVAL_MS: undefined,
    LOG_LEVEL: 'info',
    DRAIN_MS: '5000',
    TRUST_PROXY: '1',
    NODE_OPTIONS: '--disable-warning=TimeoutNegativeWarning',
  };
  readonly replicas: Replica[];
  inboxUrl = '';
  private readonly stores = new Map<StoreName, LocalStore>();
  private mongo?: mongoose.mongo.MongoClient;

  /** `root` holds the built apps, and `folder` gets the data and the logs. */
  constructor(
    root: string,
    private readonly folder: string,
  ) {
    this.replicas = APPS.flatMap((app) =>
      REPLICAS.map((n) => new Replica(app, root, () => this.env, join(folder, `${app}-${n}.log`))),
    );
  }

  get url() {
    return this.env.PUBLIC_URL!;
  }

  get mail() {
    return new MailpitReader(this.inboxUrl);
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

  async killStore(name: StoreName) {
    const note = join(this.folder, name, 'last-run.json');
    process.kill((await readNote<{ process: ProcessIdentity }>(note))!.process.pid, 'SIGKILL');
    await this.stores.get(name)!.ended;
  }

  async [Symbol.asyncDispose]() {
    await Promise.allSettled(this.replicas.map((replica) => replica.end('SIGKILL')));
    await this.mongo?.close();
    await Promise.allSettled([...this.stores.keys()].map((name) => this.killStore(name)));
  }
}
