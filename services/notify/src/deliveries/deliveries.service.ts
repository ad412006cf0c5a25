import { Injectable } from '@nestjs/common';
import { after, DAY, elapsed, MINUTE, SECOND } from '@veersetu/domain/time/durations';
import { found, notFoundAsNull, Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Log } from '@veersetu/platform/logs/log';
import { withTrace } from '@veersetu/platform/logs/trace';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { backoffAfter } from '@veersetu/platform/work/backoff';
import type { Due } from '@veersetu/platform/work/due-work';
import { gathered } from '@veersetu/platform/work/gathered';
import type { Channel } from '../templates/channel.js';
import { TemplateRegistry } from '../templates/template-registry.js';
import type { Notice } from '../templates/template.js';
import { templateKindOf } from './alert-kinds.js';
import { DeliveryRepository, type Ending, type Outcome } from './delivery.repository.js';
import type { Delivery } from './delivery.schema.js';
import { FirstAlertMetric } from './first-alert.metric.js';
import { SendFailure } from './send-failure.js';

/** Hands a rendered notice to a channel's provider. What it throws decides the next try. */
export type Send = (notice: Notice, delivery: Delivery) => Promise<Outcome>;

const BACKOFF = {
  /** Short, so that notices flow again soon after a provider is back. */
  outage: { first: 1 * SECOND, longest: 10 * SECOND },
  later: { first: 5 * SECOND, longest: 15 * MINUTE },
};

const GIVE_UP_AFTER = 3 * DAY;

/** A wave's deliveries are claimed and saved in batches, since a write costs more than a mail. */
const GATHER_MS = 15;

/** What all channels share: one worker claims a delivery, renders it, and stores what came of it. */
@Injectable()
export class DeliveriesService {
  private readonly claim = gathered(
    (ids: readonly string[]) => this.repository.claim(ids),
    GATHER_MS,
  );
  private readonly save = gathered(
    (endings: readonly Ending[]) => this.repository.saveOutcomes(endings),
    GATHER_MS,
  );

  constructor(
    private readonly repository: DeliveryRepository,
    private readonly templateRegistry: TemplateRegistry,
    private readonly firstAlertMetric: FirstAlertMetric,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  findDue(channel: Channel, now: Date): Promise<Due[]> {
    return this.repository.findDue(channel, now);
  }

  /** Tries a delivery once, unless it is no longer due. */
  async attempt(channel: Channel, id: string, send: Send): Promise<void> {
    const delivery = await this.claim(id);
    if (!delivery) return;
    await withTrace(delivery.traceId, async () => {
      const outcome = await this.deliver(channel, delivery, send).catch((error: unknown) =>
        this.afterFailure(delivery, error),
      );
      await this.record(delivery, outcome);
      if (outcome.state === 'sent') await this.firstAlertMetric.noteSent(delivery.subject);
    });
  }

  /** A provider says that what it accepted has not arrived. Call this in a transaction. */
  async reportUndelivered(id: string, error: string): Promise<void> {
    const delivery = await this.repository.failSent(id, error);
    if (!delivery?.subject || !delivery.refs.uid) return;
    const { subject } = delivery;
    await this.outbox.add('alert.undelivered', subject, { subject, uid: delivery.refs.uid });
  }

  /** An administrator asks for a failed delivery to be tried again. Call this in a transaction. */
  async retry(id: string): Promise<void> {
    const {
      subject,
      refs: { uid },
    } = found(await this.repository.findFailed(id));
    if (!subject || !uid) return this.repository.restart(id);
    // Only the search knows whether this donor may still be alerted.
    await this.repository.saveOutcomes([{ _id: id, outcome: { state: 'dropped' } }]);
    await this.outbox.add('alert.retried', subject, { subject, uid });
  }

  private async deliver(channel: Channel, delivery: Delivery, send: Send): Promise<Outcome> {
    const notice = await this.templateRegistry.render(
      templateKindOf(delivery.kind),
      delivery.refs,
      channel,
    );
    if (!notice) return { state: 'dropped' };
    if (notice.postponeUntil) return { state: 'waiting', dueAt: notice.postponeUntil };
    return (await send(notice, delivery).catch(notFoundAsNull)) ?? { state: 'dropped' };
  }

  private afterFailure(delivery: Delivery, error: unknown): Outcome {
    const now = this.clock.now();
    const isOutage = Problem.from(error).code === 'UNAVAILABLE';
    const fault = error instanceof SendFailure ? error.fault : isOutage ? 'outage' : 'later';
    const failed = { failures: delivery.failures + 1, error: String(error) };
    if (fault === 'badAddress' || fault === 'rejected') return { ...failed, state: 'failed' };
    if (elapsed(delivery.createdAt, now) > GIVE_UP_AFTER) return { ...failed, state: 'failed' };
    const dueAt = after(now, backoffAfter(failed.failures, BACKOFF[fault]));
    return { ...failed, state: 'waiting', dueAt };
  }

  private async record(
    { _id, kind, subject, refs: { uid } }: Delivery,
    outcome: Outcome,
  ): Promise<void> {
    const { state, error } = outcome;
    const isNews = state === 'failed' || outcome.failures === 1;
    this.log[isNews ? 'warn' : state === 'waiting' ? 'debug' : 'info'](
      { mail: _id, kind, state, error },
      'Mail',
    );
    if (!subject || !uid || state === 'sent' || state === 'waiting') {
      await this.save({ _id, outcome });
      return;
    }
    await this.transactions.run(async () => {
      await this.repository.saveOutcomes([{ _id, outcome }]);
      if (await this.repository.closeRoute(_id, subject, uid)) return;
      await this.outbox.add('alert.undelivered', subject, { subject, uid });
    });
  }
}
