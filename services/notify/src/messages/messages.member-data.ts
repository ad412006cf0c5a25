import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Message } from './message.schema.js';

@Injectable()
export class MessagesMemberData extends MemberData {
  constructor(
    @InjectModel(Message.name) private readonly messages: Model<Message>,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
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

  /** The contact form needs no session, so its messages are known only by their sealed contacts. */
  private async messagesOf({ uid, mark, phoneMark }: DataSubject): Promise<Message[]> {
    const theirs: Message[] = await this.messages.find({ sender: uid }).lean();
    if (!mark && !phoneMark) return theirs;
    for await (const message of this.messages.find({ sender: null }).lean()) {
      const { email, phone } = this.keyring.open(message.content);
      const isTheirs =
        this.signer.fingerprint(email) === mark ||
        this.signer.fingerprint(phone ?? '') === phoneMark;
      if (isTheirs) theirs.push(message);
    }
    return theirs;
  }
}
