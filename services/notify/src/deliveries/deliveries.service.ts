import { Injectable } from '@nestjs/common';
import type { ChannelProblem } from '@veersetu/contracts/calls/text-channels';
import { after, MINUTE } from '@veersetu/domain/time/durations';
import { found, notFoundAsNull } from '@veersetu/platform/calls/problem';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Log } from '@veersetu/platform/logs/log';
import { withTrace } from '@veersetu/platform/logs/trace';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { Clock } from '@veersetu/platform/time/clock';
import type { Due } from '@veersetu/platform/work/due-work';
import { gathered } from '@veersetu/platform/work/gathered';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import { Redis } from 'ioredis';
import type { Channel } from '../templates/channel.js';
import { TemplateRegistry } from '../templates/template-registry.js';
import type { Notice } from '../templates/template.js';
import { ALERT_KINDS, isAlert } from './alert-kinds.js';
import { ChannelProblemsService } from './channel-problems.service.js';
import { DeliveryRepository, type Outcome } from './delivery.repository.js';
import type { Delivery } from './delivery.schema.js';
import { FirstAlertMetric } from './first-alert.metric.js';
import { afterFailure } from './retry.policy.js';
import { SendFailure } from './send-failure.js';
import { AlertProgressService, movesAnAlert, type Tried } from './alert-progress.service.js';

/** `providerId`: the provider has accepted it, and will report on it under that id. */
export type Sent = { providerId?: string } | { postponeUntil: Date };

/** Hands a rendered notice to a channel's provider, or throws a SendFailure. */
export type Send = (notice: Notice, delivery: Delivery) => Promise<Sent>;

/** `refused` is tried again, slowly, since each try is paid for. */
export interface ReportedFailure {
  fault: 'rejected' | 'refused';
  message: string;
}

/** A wave's deliveries are claimed and saved in batches, since a write costs more than a mail. */
const GATHER_MS = 15;

/** A phone that has not been reached by then is off, or has no data, so the next channel is tried. */
const REPORT_WITHIN = 10 * MINUTE;

/** A report can overtake the provider's own answer. It is kept this long for the answer to catch up. */
const EARLY_REPORT_KEPT = 1 * MINUTE;

/** What all channels share: one worker claims a delivery, renders it, and stores what came of it. */
@Injectable()
export class DeliveriesService {
  private readonly claim: Record<Channel, (id: string) => Promise<Delivery | undefined>>;
  private readonly save = gathered((tries: readonly Tried[]) => this.saveAll(tries), GATHER_MS);

  constructor(
    private readonly repository: DeliveryRepository,
    private readonly templateRegistry: TemplateRegistry,
    private readonly channelProblemsService: ChannelProblemsService,
    private readonly firstAlertMetric: FirstAlertMetric,
    private readonly alertProgressService: AlertProgressService,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly jobs: JobQueues,
    private readonly redis: Redis,
    private readonly signer: Signer,
    private readonly settings: AppSettings,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    const on = (channel: Channel): (typeof this.claim)[Channel] =>
      gathered((ids: readonly string[]) => repository.claim(channel, ids), GATHER_MS);
    this.claim = { mail: on('mail'), push: on('push'), sms: on('sms'), whatsapp: on('whatsapp') };
  }

  findDue(channel: Channel, now: Date): Promise<Due[]> {
    return this.repository.findDue(channel, now);
  }

  /** Tries a delivery once, unless it is no longer due. */
  async attempt(channel: Channel, id: string, send: Send): Promise<void> {
    const delivery = await this.claim[channel](id);
    if (!delivery) return;
    await withTrace(delivery.traceId, async () => {
      let problem: ChannelProblem | undefined;
      const outcome = await this.deliver(channel, delivery, send).catch((cause: unknown) => {
        if (cause instanceof SendFailure) problem = cause.problem;
        return afterFailure(delivery, cause, this.clock.now());
      });
      await this.record(delivery, outcome);
      if (problem && channel !== 'push') await this.channelProblemsService.note(channel, problem);
      if (outcome.state === 'sent' || outcome.state === 'accepted')
        await this.firstAlertMetric.noteSent(delivery.subject);
      if (outcome.providerId) await this.applyEarlyReport(outcome.providerId);
    });
  }

  /**
   * A provider says that a message has arrived, or with `failure`, that it never will. Answers its
   * delivery, unless the report is unknown or repeated.
   */
  async report(idAtProvider: string, failure?: ReportedFailure): Promise<Delivery | null> {
    const providerId = this.signer.fingerprint(idAtProvider);
    // Without Redis an early report is lost, and the delivery falls back as if none had come.
    await this.redis
      .set(this.reportKey(providerId), JSON.stringify({ failure }), 'PX', EARLY_REPORT_KEPT, 'NX')
      .catch(() => undefined);
    return this.applyReport(providerId, failure);
  }

  /** The mail provider says that a mail that it took has not arrived. */
  reportBounce(id: string, failure: ReportedFailure): Promise<void> {
    return this.transactions.run(async () => {
      const delivery = await this.repository.findById(id);
      if (delivery?.state !== 'sent' || (delivery.channel ?? 'mail') !== 'mail') return;
      await this.recordFailedReport(delivery, failure);
    });
  }

  /** An administrator asks for a failed delivery to be tried again. Call this in a transaction. */
  async retry(id: string): Promise<void> {
    const delivery = found(await this.repository.findFailed(id));
    const {
      subject,
      refs: { uid },
    } = delivery;
    if (!subject || !uid) return this.repository.restart(delivery);
    // Only the search knows whether this donor may still be alerted.
    await this.repository.saveOutcomes([{ _id: id, outcome: { state: 'dropped' } }]);
    await this.outbox.add('alert.retried', subject, { subject, uid });
  }

  private async deliver(channel: Channel, delivery: Delivery, send: Send): Promise<Outcome> {
    const { state, kind, refs, fallbacks = [] } = delivery;
    if (state === 'accepted') throw new SendFailure('rejected', 'No delivery report came in time.');
    const notice = await this.templateRegistry.render(
      isAlert(kind) ? ALERT_KINDS.mail : kind,
      refs,
      channel,
    );
    if (!notice) return { state: 'dropped' };
    if (notice.postponeUntil) return { state: 'waiting', dueAt: notice.postponeUntil };
    const sent = await send(notice, delivery).catch(notFoundAsNull);
    if (!sent) return { state: 'dropped' };
    if ('postponeUntil' in sent) return { state: 'waiting', dueAt: sent.postponeUntil };
    if (!sent.providerId) return { state: 'sent', error: null };
    return {
      state: 'accepted',
      error: null,
      providerId: this.signer.fingerprint(sent.providerId),
      dueAt: fallbacks.length > 0 ? after(this.clock.now(), REPORT_WITHIN) : null,
    };
  }

  private async applyEarlyReport(providerId: string): Promise<void> {
    const stored = await this.redis.get(this.reportKey(providerId)).catch(() => null);
    if (stored)
      await this.applyReport(
        providerId,
        (JSON.parse(stored) as { failure?: ReportedFailure }).failure,
      );
  }

  private applyReport(providerId: string, failure?: ReportedFailure): Promise<Delivery | null> {
    return this.transactions.run(async () => {
      const delivery = await this.repository.findAccepted(providerId);
      if (!delivery) return null;
      if (failure) await this.recordFailedReport(delivery, failure);
      else
        await this.repository.saveOutcomes([
          { _id: delivery._id, outcome: { state: 'sent', providerId: null } },
        ]);
      return delivery;
    });
  }

  private recordFailedReport(
    delivery: Delivery,
    { fault, message }: ReportedFailure,
  ): Promise<void> {
    const outcome = afterFailure(delivery, new SendFailure(fault, message), this.clock.now());
    return this.saveInTransaction(delivery, { ...outcome, providerId: null });
  }

  private async record(delivery: Delivery, outcome: Outcome): Promise<void> {
    const { _id, kind, channel, subject } = delivery;
    const { state, error } = outcome;
    const isNews = state === 'failed' || outcome.failures === 1;
    this.log[isNews ? 'warn' : state === 'waiting' ? 'debug' : 'info'](
      { mail: _id, kind, channel, state, error },
      'Mail',
    );
    if (subject && (state === 'failed' || state === 'dropped'))
      return this.saveInTransaction(delivery, outcome);
    await this.save({ delivery, outcome });
    this.nudgeFallback(delivery, outcome);
  }

  private async saveAll(tries: readonly Tried[]): Promise<undefined[]> {
    const save = async (): Promise<undefined[]> => {
      await this.repository.saveOutcomes(
        tries.map(({ delivery: { _id }, outcome }) => ({ _id, outcome })),
      );
      await this.alertProgressService.publish(tries);
      return tries.map(() => undefined);
    };
    return tries.some(movesAnAlert) ? this.transactions.run(save) : save();
  }

  /** With the last channel of an alert, the search is told in the same write. */
  private saveInTransaction(delivery: Delivery, outcome: Outcome): Promise<void> {
    const {
      _id,
      subject,
      refs: { uid },
    } = delivery;
    return this.transactions.run(async () => {
      await this.saveAll([{ delivery, outcome }]);
      this.nudgeFallback(delivery, outcome);
      if (!subject || !uid || outcome.state === 'waiting') return;
      if (await this.repository.closeRoute(_id, subject, uid)) return;
      await this.outbox.add('alert.undelivered', subject, { subject, uid });
    });
  }

  private nudgeFallback({ _id, priority }: Delivery, { channel }: Outcome): void {
    if (channel) this.jobs.nudge(channel, { id: _id, priority });
  }

  private reportKey(providerId: string): string {
    return `${this.settings.NAMESPACE}:notify:report:${providerId}`;
  }
}
