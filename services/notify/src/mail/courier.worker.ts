import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { after, DAY, elapsed, MINUTE, SECOND } from '@veersetu/domain/time/durations';
import { notFoundAsNull, Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Log } from '@veersetu/platform/logs/log';
import { withTrace } from '@veersetu/platform/logs/trace';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { backoffAfter } from '@veersetu/platform/work/backoff';
import { DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { FirstAlerts } from '../alerts/first-alerts.js';
import { letters, type LetterKind } from '../letters.js';
import type { Letter } from '../writing/content.js';
import { Desk } from '../writing/desk.js';
import { Mail } from './mail.schema.js';
import { MAIL_QUEUE } from './post.js';
import { MailSettings } from './settings.js';
import { CONNECTIONS, Smtp, SmtpFailure } from './smtp.js';
import { Suppressions } from './suppressions.js';

/** If the sender dies, another takes the mail after this long. */
const LEASE = 40 * SECOND;
const BACKOFF = {
  /** Short, so that mail flows again soon after a server is back. */
  outage: { first: 1 * SECOND, longest: 10 * SECOND },
  later: { first: 5 * SECOND, longest: 15 * MINUTE },
};
const GIVE_UP_AFTER = 3 * DAY;
/** Longer than an event can be repeated, since the stored mail is what stops a second one. */
const REMEMBERED_FOR = 30 * DAY;

/** Writes and sends what is owed, the most urgent first, at the operator's rate. */
@Injectable()
export class Courier extends DueWork {
  readonly queue = MAIL_QUEUE;
  override readonly concurrency = CONNECTIONS;
  override readonly rate: DueWork['rate'];

  constructor(
    @InjectModel(Mail.name) private readonly mails: Model<Mail>,
    private readonly desk: Desk,
    private readonly smtp: Smtp,
    private readonly suppressions: Suppressions,
    private readonly firstAlerts: FirstAlerts,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly log: Log,
    { MAIL_RATE }: MailSettings,
  ) {
    super();
    const max = Math.max(1, Math.floor(MAIL_RATE));
    this.rate = { max, duration: Math.ceil((max / MAIL_RATE) * SECOND) };
  }

  async findDue(now: Date): Promise<Due[]> {
    const due = await this.mails
      .find({ state: 'waiting', dueAt: { $lte: now } }, 'priority')
      .sort({ priority: 1, dueAt: 1 })
      .limit(SWEEP_BATCH)
      .lean();
    return due.map(({ _id, priority }) => ({ id: _id, priority }));
  }

  async run(id: string): Promise<void> {
    const now = this.clock.now();
    const mail = await this.mails
      .findOneAndUpdate(
        { _id: id, state: 'waiting', dueAt: { $lte: now } },
        { dueAt: after(now, LEASE) },
      )
      .lean();
    if (!mail) return;
    await withTrace(mail.traceId, async () => {
      const outcome = await this.deliver(mail).catch((error: unknown) =>
        this.afterFailure(mail, error),
      );
      await this.record(mail, outcome);
      if (outcome.state === 'sent') await this.firstAlerts.noteSent(mail.subject);
    });
  }

  private async deliver(mail: Mail): Promise<Partial<Mail>> {
    const write = letters[mail.kind as LetterKind] as Letter<Mail['refs']>;
    const content = await write(this.desk, mail.refs).catch(notFoundAsNull);
    if (!content) return { state: 'dropped' };
    if (await this.suppressions.stops(content.to.email, mail._id)) {
      return { state: 'failed', error: 'The address is suppressed after an earlier bounce.' };
    }
    try {
      await this.smtp.send(mail._id, content);
    } catch (error) {
      const bounced = error instanceof SmtpFailure && error.fault === 'badAddress';
      if (bounced) await this.suppressions.add(content.to.email, mail._id);
      throw error;
    }
    return { state: 'sent', error: null };
  }

  private afterFailure(mail: Mail, error: unknown): Partial<Mail> {
    const now = this.clock.now();
    const isOutage = Problem.from(error).code === 'UNAVAILABLE';
    const fault = error instanceof SmtpFailure ? error.fault : isOutage ? 'outage' : 'later';
    const failed = { failures: mail.failures + 1, error: String(error) };
    if (fault === 'badAddress' || fault === 'rejected') return { ...failed, state: 'failed' };
    if (elapsed(mail.createdAt, now) > GIVE_UP_AFTER) return { ...failed, state: 'failed' };
    const dueAt = after(now, backoffAfter(failed.failures, BACKOFF[fault]));
    return { ...failed, state: 'waiting', dueAt };
  }

  private async record(mail: Mail, outcome: Partial<Mail>): Promise<void> {
    const { _id, kind, subject, refs } = mail;
    const { state, error } = outcome;
    const isNews = state === 'failed' || outcome.failures === 1;
    this.log[isNews ? 'warn' : state === 'waiting' ? 'debug' : 'info'](
      { mail: _id, kind, state, error },
      'Mail',
    );

    const forgetAt = state === 'waiting' ? null : after(this.clock.now(), REMEMBERED_FOR);
    const save = (): Promise<unknown> =>
      this.mails.updateOne({ _id }, { ...outcome, forgetAt }).exec();
    const { uid } = refs;
    if (!subject || !uid || state === 'sent' || state === 'waiting') {
      await save();
      return;
    }
    await this.transactions.run(async () => {
      await save();
      await this.outbox.add('alert.undelivered', subject, { subject, uid });
    });
  }
}
