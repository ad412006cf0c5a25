import { Injectable } from '@nestjs/common';
import { parseMobile } from '@veersetu/domain/input/phone';
import { DueWork, type Due } from '@veersetu/platform/work/due-work';
import { BudgetService } from '../budget/budget.service.js';
import { BudgetSettings } from '../budget/budget.settings.js';
import { ChannelProblemsService } from '../deliveries/channel-problems.service.js';
import { DeliveriesService, type Sent } from '../deliveries/deliveries.service.js';
import { perSecond } from '../deliveries/per-second.js';
import { SendFailure, unsuited } from '../deliveries/send-failure.js';
import type { Notice } from '../templates/template.js';
import { carries, composeSms, segmentsOf } from './compose-sms.js';
import { SmsAdapter } from './sms.adapter.js';
import { SmsSettings } from './sms.settings.js';

/** The name of the short text that carries a sign-in code. */
const CODE_TEXT = 'signInCode';

@Injectable()
export class SmsWorker extends DueWork {
  readonly queue = 'sms';
  override readonly concurrency = 10;
  override readonly rate: DueWork['rate'];

  constructor(
    private readonly deliveriesService: DeliveriesService,
    private readonly channelProblemsService: ChannelProblemsService,
    private readonly budgetService: BudgetService,
    private readonly smsAdapter: SmsAdapter,
    private readonly settings: SmsSettings,
    private readonly budgetSettings: BudgetSettings,
  ) {
    super();
    this.rate = settings.SMS_PROVIDER && perSecond(settings.SMS_PROVIDER.rate);
  }

  findDue(now: Date): Promise<Due[]> {
    return this.deliveriesService.findDue(this.queue, now);
  }

  run(id: string): Promise<void> {
    return this.deliveriesService.attempt(this.queue, id, (notice) => this.send(id, notice));
  }

  async canSendCode(): Promise<boolean> {
    const provider = this.settings.SMS_PROVIDER;
    if (!provider || !carries(provider, CODE_TEXT)) return false;
    const code = {
      channel: this.queue,
      purpose: 'code',
      price: this.budgetSettings.SMS_PRICE,
    } as const;
    if (await this.budgetService.hasRoomFor(code)) return true;
    await this.channelProblemsService.note(this.queue, 'budget');
    return false;
  }

  private async send(
    id: string,
    { to: { phone, language }, short, originalAlert, canWait }: Notice,
  ): Promise<Sent> {
    const { SMS_PROVIDER: provider, SMS_REPORT_SECRET } = this.settings;
    if (!provider || !phone || !short || !parseMobile(phone)) throw unsuited();
    const { name, purpose = 'awaited' } = short.definition;
    const values = composeSms(provider, short, originalAlert, language);
    if (!values) {
      // A provider that was set up for alerts alone lacks nothing.
      throw provider.templates
        ? new SendFailure(
            'rejected',
            `SMS_PROVIDER has no id for the template "${name}".`,
            'template',
          )
        : unsuited();
    }
    const price = this.budgetSettings.SMS_PRICE * segmentsOf(values.text);
    return this.budgetService.spend({ channel: this.queue, purpose, price, canWait }, async () => {
      const providerId = await this.smsAdapter.send(provider, { ...values, id, phone });
      return SMS_REPORT_SECRET ? { providerId } : {};
    });
  }
}
