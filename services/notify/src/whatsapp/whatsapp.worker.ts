import { Injectable } from '@nestjs/common';
import { DueWork, type Due } from '@veersetu/platform/work/due-work';
import { BudgetService } from '../budget/budget.service.js';
import { BudgetSettings } from '../budget/budget.settings.js';
import { DeliveriesService, type Sent } from '../deliveries/deliveries.service.js';
import type { Delivery } from '../deliveries/delivery.schema.js';
import { perSecond } from '../deliveries/per-second.js';
import { unsuited } from '../deliveries/send-failure.js';
import { wordingIn } from '../templates/short-text.js';
import type { Notice } from '../templates/template.js';
import { OptInsService } from './opt-ins.service.js';
import { chatMessage, isMarketing, templateMessage } from './whatsapp-messages.js';
import { OPTED_OUT, WhatsAppAdapter, WhatsAppFailure } from './whatsapp.adapter.js';

@Injectable()
export class WhatsAppWorker extends DueWork {
  readonly queue = 'whatsapp';
  override readonly concurrency = 10;
  /** Within the 80 a second that Meta allows a new number. */
  override readonly rate = perSecond(50);

  constructor(
    private readonly deliveriesService: DeliveriesService,
    private readonly budgetService: BudgetService,
    private readonly optInsService: OptInsService,
    private readonly whatsAppAdapter: WhatsAppAdapter,
    private readonly budgetSettings: BudgetSettings,
  ) {
    super();
  }

  findDue(now: Date): Promise<Due[]> {
    return this.deliveriesService.findDue(this.queue, now);
  }

  run(id: string): Promise<void> {
    return this.deliveriesService.attempt(this.queue, id, (notice, delivery) =>
      this.send(notice, delivery),
    );
  }

  private async send(
    { to: { phone, language }, short, chat, canWait }: Notice,
    { _id, refs: { uid } }: Delivery,
  ): Promise<Sent> {
    if (!this.whatsAppAdapter.isSetUp || !phone || !uid) throw unsuited();
    // An answer to the member's own message costs nothing, and needs no opt-in.
    if (chat) return this.post(uid, phone, chatMessage(chat, _id));
    // Read now, so that STOP also stops what was already waiting.
    const optedIn = await this.optInsService.whoHasOptedIn([{ uid, phone }]);
    if (!short || short.definition.only === 'sms' || !optedIn.has(uid)) throw unsuited();
    const { WHATSAPP_PRICE, WHATSAPP_MARKETING_PRICE } = this.budgetSettings;
    const price = isMarketing(short.definition) ? WHATSAPP_MARKETING_PRICE : WHATSAPP_PRICE;
    const { purpose = 'awaited' } = short.definition;
    return this.budgetService.spend({ channel: this.queue, purpose, price, canWait }, () =>
      this.post(uid, phone, templateMessage(short, language, _id)).catch((error: unknown) => {
        // Meta approves a template language by language, and the operator may have only the English.
        const isUnregistered = error instanceof WhatsAppFailure && error.problem === 'template';
        if (!isUnregistered || wordingIn(short.definition, language).language === 'en') throw error;
        return this.post(uid, phone, templateMessage(short, 'en', _id));
      }),
    );
  }

  private async post(uid: string, phone: string, message: object): Promise<Sent> {
    try {
      return { providerId: await this.whatsAppAdapter.send(`91${phone}`, message) };
    } catch (error) {
      if (error instanceof WhatsAppFailure && error.code === OPTED_OUT)
        await this.optInsService.optOut(uid);
      throw error;
    }
  }
}
