import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Envelope } from '@veersetu/contracts/events';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { Clock } from '@veersetu/platform/time/clock';
import { Jobs } from '@veersetu/platform/work/jobs';
import type { Model } from 'mongoose';
import type { LetterKind, Refs } from '../letters.js';
import { Mail } from './mail.schema.js';
import { PRIORITY } from './priority.js';

export const MAIL_QUEUE = 'mail';

/** Takes mails to send. Once `send` has returned they are stored, and no crash loses them. */
@Injectable()
export class Post {
  constructor(
    @InjectModel(Mail.name) private readonly mails: Model<Mail>,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  /** One mail for each of `refs`. Sending again for the same cause adds nothing. */
  async send<Kind extends LetterKind>(
    cause: Pick<Envelope, 'id' | 'traceId'>,
    kind: Kind,
    refs: readonly Refs<Kind>[],
    {
      priority = PRIORITY.awaited,
      subject = null,
    }: Partial<Pick<Mail, 'priority' | 'subject'>> = {},
  ): Promise<void> {
    if (refs.length === 0) return;
    const now = this.clock.now();
    const shared = { kind, priority, subject, traceId: cause.traceId, createdAt: now, dueAt: now };
    const owed = refs.map((it) => ({ id: hashOf(JSON.stringify([cause.id, kind, it])), refs: it }));
    await this.mails.bulkWrite(
      owed.map(({ id, refs }) => ({
        updateOne: {
          filter: { _id: id },
          update: { $setOnInsert: { ...shared, refs } },
          upsert: true,
        },
      })),
    );
    this.jobs.nudge(MAIL_QUEUE, ...owed.map(({ id }) => ({ id, priority })));
  }
}
