import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Site } from '@veersetu/directories/site';
import { parseMobile } from '@veersetu/domain/input/phone';
import { elapsed, HOUR, SECOND } from '@veersetu/domain/time/durations';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Signer } from '@veersetu/platform/crypto/signer';
import { AttemptLimiter } from '@veersetu/platform/limits/attempt-limiter';
import { Log } from '@veersetu/platform/logs/log';
import { currentTrace } from '@veersetu/platform/logs/trace';
import { AppSettings } from '@veersetu/platform/settings/settings';
import type { Model } from 'mongoose';
import { DeliveryRepository } from '../deliveries/delivery.repository.js';
import { OptInsService } from '../whatsapp/opt-ins.service.js';
import { chatMessage } from '../whatsapp/whatsapp-messages.js';
import { WhatsAppAdapter } from '../whatsapp/whatsapp.adapter.js';
import { chatTranslations } from './chat.translations.js';
import { HandledMessage } from './handled-message.schema.js';
import { PledgeChatService } from './pledge-chat.service.js';
import type { InboundMessage } from './webhook-batch.js';

/** The last two are the labels of WhatsApp's own button on a marketing message. */
const STOP = /^\P{L}*(stop|unsubscribe|बंद( करो| करें)?|stop promotions|stop all)\P{L}*$/iu;

/** After this we may not answer, and what was tapped no longer tells what the donor means to do. */
const CHAT_WINDOW = 24 * HOUR;

/** So that another machine that answers everything cannot keep us talking. */
const ANSWERS = { max: 5, period: HOUR };

/** Acts once on each message that someone writes to us on WhatsApp. It is not a chatbot. */
@Injectable()
export class InboundService {
  constructor(
    @InjectModel(HandledMessage.name) private readonly handled: Model<HandledMessage>,
    private readonly pledgeChatService: PledgeChatService,
    private readonly deliveryRepository: DeliveryRepository,
    private readonly optInsService: OptInsService,
    private readonly whatsAppAdapter: WhatsAppAdapter,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly serviceClient: ServiceClient,
    private readonly signer: Signer,
    private readonly settings: AppSettings,
    private readonly site: Site,
    private readonly log: Log,
  ) {}

  async receive(message: InboundMessage, helpline?: string): Promise<void> {
    const _id = this.signer.fingerprint(message.id);
    if (message.type === 'reaction' || (await this.handled.exists({ _id }))) return;
    const writtenAt = new Date(message.timestamp * SECOND);
    const payload = message.button?.payload ?? message.interactive?.button_reply?.id;
    const isStop = STOP.test(message.text?.body ?? payload ?? '');
    // Meta's times are compared with the machine's, and not with the clock that tests move.
    const isLate = elapsed(writtenAt, new Date()) > CHAT_WINDOW;

    let topic: string | null = null;
    if (isStop) await this.stop(message, writtenAt, isLate);
    else if (isLate) return;
    else if (payload) topic = await this.tap(_id, message, payload, writtenAt);
    else
      await this.answer(
        await this.senderOf(message),
        helpline ? 'helpWithHelpline' : 'help',
        helpline,
      );
    // Noted last, so that what failed is tried again. Each step above is safe to repeat.
    await this.handled.updateOne({ _id }, { topic, writtenAt }, { upsert: true });
  }

  private async tap(
    id: string,
    { from, from_user_id: userId }: InboundMessage,
    payload: string,
    writtenAt: Date,
  ): Promise<string | null> {
    const [answer = '', deliveryId = ''] = payload.split('.');
    const question = await this.deliveryRepository.findById(deliveryId);
    const { uid, rid }: { uid?: string; rid?: string } = question?.refs ?? {};
    if (!question || !uid || !rid) return null;
    // The number may have passed to someone else since the question was sent.
    const member = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    if (!member?.phone || member.suspended || (from && from !== `91${member.phone}`)) return null;

    const topic = this.signer.fingerprint(`${uid} ${rid}`);
    const isOvertaken = await this.handled.exists({ topic, writtenAt: { $gt: writtenAt } });
    if (userId) await this.optInsService.noteUserId(uid, userId);
    if (!isOvertaken)
      await this.pledgeChatService.advance({ id, traceId: currentTrace() }, question, answer, {
        uid,
        rid,
      });
    return topic;
  }

  private async stop(message: InboundMessage, writtenAt: Date, isLate: boolean): Promise<void> {
    const sender = await this.senderOf(message);
    const phone = sender && parseMobile(sender);
    const isStopped = phone ? await this.optInsService.stop(phone, writtenAt) : true;
    if (isStopped && !isLate) await this.answer(sender, 'stopped');
  }

  /** Their number with its country code. Meta may send only its own id for them. */
  private async senderOf({
    from,
    from_user_id: userId,
  }: InboundMessage): Promise<string | undefined> {
    if (from || !userId) return from;
    const uid = await this.optInsService.uidOf(userId);
    const member = uid
      ? await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull)
      : null;
    return member?.phone ? `91${member.phone}` : undefined;
  }

  /** Sent at once and not queued, since a stranger's number is not stored. It speaks every offered language. */
  private async answer(
    to: string | undefined,
    key: 'help' | 'helpWithHelpline' | 'stopped',
    helpline = '',
  ): Promise<void> {
    if (!to || !(await this.attemptLimiter.allows([ANSWERS, 'whatsapp answers', to]))) return;
    const values = { site: this.settings.PUBLIC_URL, helpline };
    const texts = this.site.details.languages.map((it) => chatTranslations(it)(key, values));
    const text = [...new Set(texts)].join('\n\n');
    await this.whatsAppAdapter
      .send(to, chatMessage({ text }, ''))
      .catch((err: unknown) => this.log.warn({ err }, 'A WhatsApp message went unanswered'));
  }
}
