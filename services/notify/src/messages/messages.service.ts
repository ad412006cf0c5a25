import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import type { MessageContent, MessageView } from '@veersetu/contracts/calls/messages';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Message } from './message.schema.js';

@Injectable()
export class MessagesService {
  constructor(
    @InjectModel(Message.name) private readonly messages: Model<Message>,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async receive(sender: string | null, content: MessageContent): Promise<void> {
    const messageId = this.signer.fingerprint(JSON.stringify([this.clock.today(), content]));
    try {
      await this.transactions.run(async () => {
        await this.messages.create({
          _id: messageId,
          kind: content.issue ? 'report' : 'contact',
          sender,
          marks: this.marksOf(content),
          content: this.keyring.seal(content),
          receivedAt: this.clock.now(),
        });
        await this.outbox.add('message.received', messageId, { messageId });
      });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
    }
  }

  marksOf({ email, phone }: MessageContent): string[] {
    return [email, phone].flatMap((contact) => (contact ? this.signer.fingerprint(contact) : []));
  }

  async get(id: string): Promise<MessageView> {
    return this.viewOf(found(await this.messages.findById(id).lean()));
  }

  list({ limit, offset, ...filter }: Parsed<'listMessages'>): Answer<'listMessages'> {
    const query = { filter, sort: { receivedAt: -1 } } as const;
    return findPage(this.messages, query, { limit, offset }, (it) => this.viewOf(it));
  }

  setStatus({ actor, input: { id, status } }: Incoming<'setMessageStatus'>): Promise<MessageView> {
    return this.transactions.run(async () => {
      const { modifiedCount } = await this.messages.updateOne({ _id: id }, { status });
      if (modifiedCount > 0) await this.audit.record(actor, 'message.status-set', id);
      return this.get(id);
    });
  }

  private viewOf({ _id, content, receivedAt, ...message }: Message): MessageView {
    const opened = this.keyring.open(content);
    return { ...message, ...opened, id: _id, receivedAt: receivedAt.toISOString() };
  }
}
