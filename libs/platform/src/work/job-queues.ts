import { Inject, Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { SECOND } from '@veersetu/domain/time/durations';
import { Queue, Worker, type Job } from 'bullmq';
import { Redis } from 'ioredis';
import { APP_NAME } from '../boot/app-definition.js';
import { Log } from '../logs/log.js';
import { currentTrace, withTrace } from '../logs/trace.js';
import { Transactions } from '../mongo/transactions.js';
import { reconnectDelay } from '../redis/redis.js';
import { AppSettings, ServiceSettings } from '../settings/settings.js';
import { Clock } from '../time/clock.js';
import { DueWork, type Due } from './due-work.js';
import { PollingLoop } from './polling-loop.js';
import { WorkFailures } from './work-failures.js';

/** A killed worker's jobs stay its own this long. BullMQ's defaults would hold them for a minute. */
const STALLS = { lockDuration: 15 * SECOND, stalledInterval: 5 * SECOND };

interface JobData {
  id: string;
  traceId: string;
}

interface Lane {
  work: DueWork;
  queue: Queue<JobData>;
  worker: Worker<JobData>;
}

/** Runs a service's DueWork on BullMQ. */
@Injectable()
export class JobQueues {
  private readonly lanes = new Map<string, Lane>();
  private readonly sweeps: PollingLoop;
  /** The queues whose last sweep failed. */
  private readonly blocked = new Set<string>();
  /** Runs begun and runs ended in this process. */
  readonly counts = { begun: 0, ended: 0 };

  constructor(
    @Inject(APP_NAME) private readonly service: string,
    private readonly discovery: DiscoveryService,
    private readonly redis: Redis,
    private readonly transactions: Transactions,
    private readonly failures: WorkFailures,
    private readonly clock: Clock,
    private readonly settings: AppSettings,
    { SWEEP_INTERVAL_MS }: ServiceSettings,
    private readonly log: Log,
  ) {
    this.sweeps = new PollingLoop(
      SWEEP_INTERVAL_MS,
      () => this.sweep(),
      (err) => log.warn({ err }, 'Due work cannot be queued'),
    );
  }

  /** Asks for work to run now rather than at the next sweep. It never fails or delays the caller. */
  nudge(queue: string, ...due: Due[]): void {
    const lane = this.lanes.get(queue);
    if (!lane) return;
    this.transactions.afterCommit(() => {
      this.enqueue(lane, due, { keepLastIfActive: true }).catch((err: unknown) =>
        this.log.debug({ err, queue }, 'Work waits for the next sweep'),
      );
    });
  }

  /** Queues everything that is due, and answers how much that was. No queue holds up another. */
  async sweep(): Promise<number> {
    await this.failures.refresh();
    const sweeps = [...this.lanes.values()].map((lane) => this.sweepOne(lane));
    await Promise.allSettled(sweeps);
    return (await Promise.all(sweeps)).reduce((sum, count) => sum + count, 0);
  }

  /** For each queue, 1 if its due work cannot be looked up or queued. */
  get blockages(): Record<string, number> {
    return Object.fromEntries(
      [...this.lanes.keys()].map((name) => [name, Number(this.blocked.has(name))]),
    );
  }

  /** How many jobs wait in each queue, over all replicas. */
  async depths(): Promise<Record<string, number>> {
    const counts = [...this.lanes].map(
      async ([name, { queue }]) => [name, await queue.count()] as const,
    );
    return Object.fromEntries(await Promise.all(counts));
  }

  get healthy(): boolean {
    return [...this.lanes.values()].every(({ worker }) => worker.isRunning());
  }

  start(): void {
    const providers = this.discovery.getProviders().map(({ instance }): unknown => instance);
    for (const work of providers.filter((provider) => provider instanceof DueWork)) {
      this.lanes.set(work.queue, this.open(work));
    }
    this.sweeps.start();
  }

  async stop(): Promise<void> {
    await this.sweeps.stop();
    const lanes = [...this.lanes.values()];
    this.lanes.clear();
    // A worker cannot say goodbye to a Redis that is away, and would wait for it.
    const force = this.redis.status !== 'ready';
    await Promise.all(lanes.flatMap(({ queue, worker }) => [worker.close(force), queue.close()]));
  }

  private async sweepOne(lane: Lane): Promise<number> {
    const [{ queue }, now] = [lane.work, this.clock.now()];
    try {
      const due = await this.failures.withoutWaiting(queue, await lane.work.findDue(now), now);
      await this.enqueue(lane, due);
      this.blocked.delete(queue);
      return due.length;
    } catch (cause) {
      this.blocked.add(queue);
      throw new Error(`The sweep of ${queue} failed`, { cause });
    }
  }

  private open(work: DueWork): Lane {
    const prefix = `${this.settings.NAMESPACE}:${this.service}`;
    const queue = new Queue<JobData>(work.queue, { prefix, connection: this.redis });
    const worker = new Worker<JobData>(work.queue, (job) => this.run(work, job), {
      prefix,
      connection: { url: this.settings.REDIS_URL, retryStrategy: reconnectDelay },
      concurrency: work.concurrency,
      limiter: work.rate,
      ...STALLS,
    });
    const onError = (err: Error): void => this.log.debug({ err }, 'A queue lost Redis');
    return { work, queue: queue.on('error', onError), worker: worker.on('error', onError) };
  }

  private async enqueue({ queue }: Lane, due: Due[], deduplication = {}): Promise<void> {
    if (due.length === 0) return;
    const traceId = currentTrace();
    await queue.addBulk(
      due.map(({ id, priority }) => ({
        name: queue.name,
        data: { id, traceId },
        opts: {
          priority,
          deduplication: { id, ...deduplication },
          removeOnComplete: true,
          removeOnFail: true,
        },
      })),
    );
  }

  private run(work: DueWork, { data: { id, traceId } }: Job<JobData>): Promise<void> {
    return withTrace(traceId, async () => {
      this.counts.begun += 1;
      try {
        await work.run(id);
        await this.failures.noteSuccess(work.queue, id);
      } catch (err) {
        // Without MongoDB nothing is noted, and the first sweep after it is back tries again.
        const died = await this.failures.noteFailure(work.queue, id, err).catch(() => false);
        const context = { err, queue: work.queue, id };
        if (died) this.log.error(context, 'Work keeps failing, and is now a dead letter');
        else this.log.warn(context, 'Work failed, and will be tried again');
      } finally {
        this.counts.ended += 1;
      }
    });
  }
}
