import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Keyring } from '@veersetu/platform/crypto/keyring';

import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Message } from './message.schema.js';
import { MessagesService } from './messages.service.js';

@Injectable()
export class MessagesMemberData extends MemberData {
  constructor(
    @InjectModel(Message.name) private readonly messages: Model<Message>,
    private readonly keyring: Keyring,
    private readonly messagesService: MessagesService,
  ) {
    super();
  }

  async export(member: DataSubject): Promise<Record<string, unknown>> {
    const messages = await this.messagesOf(member);
    return {
      messages: messages.map(({ content, receivedAt }) => ({
        ...this.keyring.open(content),
        receivedAt,
      })),
    };
  }

  async erase(member: DataSubject): Promise<void> {
    await this.messages.deleteMany({ _id: (await this.messagesOf(member)).map(({ _id }) => _id) });
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    await this.messages.updateMany({ sender: from }, { sender: into });
  }

  /** The contact form needs no session, so its messages are known only by their contacts. */
  private async messagesOf({ uid, mark, phoneMark }: DataSubject): Promise<Message[]> {
    await this.markOldMessages();
    const marks = [mark ?? [], phoneMark ?? []].flat();
    return this.messages
      .find({ $or: [{ sender: uid }, { sender: null, marks: { $in: marks } }] })
      .lean();
  }

  /** Only the first export or erasure after an upgrade finds any. */
  private async markOldMessages(): Promise<void> {
    for await (const { _id, content } of this.messages.find({ marks: null }, 'content').lean()) {
      const marks = this.messagesService.marksOf(this.keyring.open(content));
      await this.messages.updateOne({ _id }, { marks });
    }
  }
}
