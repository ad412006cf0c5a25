import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Envelope } from '@veersetu/contracts/events';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { Clock } from '@veersetu/platform/time/clock';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import type { Model } from 'mongoose';
import type { LetterKind, Refs } from '../letters.js';
import { ALERT_KINDS, type Channel } from './channel.js';
import { Mail } from './mail.schema.js';
import { PRIORITY } from './priority.js';

type Cause = Pick<Envelope, 'id' | 'traceId'>;
type Handling = Pick<Mail, 'priority' | 'subject'>;
type Owed = Pick<Mail, 'kind' | 'routes'> & { channel: Channel; refs: object };

/** Takes mails to send. Once `send` has returned they are stored, and no crash loses them. */
@Injectable()
export class Post {
  constructor(
    @InjectModel(Mail.name) private readonly mails: Model<Mail>,
    private readonly jobs: JobQueues,
    private readonly clock: Clock,
  ) {}

  /** One mail for each of `refs`. Sending again for the same cause adds nothing. */
  send<Kind extends LetterKind>(
    cause: Cause,
    kind: Kind,
    refs: readonly Refs<Kind>[],
    { priority = PRIORITY.awaited, subject = null }: Partial<Handling> = {},
  ): Promise<void> {
    const owed = refs.map((it): Owed => ({ channel: 'mail', kind, refs: it, routes: 1 }));
    return this.owe(cause, owed, { priority, subject });
  }

  /** One alert to each donor, on every channel of theirs. */
  alert(
    cause: Cause,
    alerts: readonly { refs: Refs<'alert'>; channels: Channel[] }[],
    handling: Handling,
  ): Promise<void> {
    const owed = alerts.flatMap(({ refs, channels }) =>
      channels.map((channel) => ({
        channel,
        kind: ALERT_KINDS[channel],
        refs,
        routes: channels.length,
      })),
    );
    return this.owe(cause, owed, handling);
  }

  private async owe(cause: Cause, owed: readonly Owed[], handling: Handling): Promise<void> {
    if (owed.length === 0) return;
    const now = this.clock.now();
    const shared = { ...handling, traceId: cause.traceId, createdAt: now, dueAt: now };
    const items = owed.map((it) => ({
      ...it,
      id: hashOf(JSON.stringify([cause.id, it.kind, it.refs])),
    }));
    await this.mails.bulkWrite(
      items.map(({ id, kind, refs, routes }) => ({
        updateOne: {
          filter: { _id: id },
          update: { $setOnInsert: { ...shared, kind, refs, routes } },
          upsert: true,
        },
      })),
    );
    for (const [channel, due] of Map.groupBy(items, ({ channel }) => channel)) {
      this.jobs.nudge(channel, ...due.map(({ id }) => ({ id, priority: handling.priority })));
    }
  }
}
