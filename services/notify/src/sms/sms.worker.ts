import { Injectable } from '@nestjs/common';
import { DueWork, type Due } from '@veersetu/platform/work/due-work';
import { DeliveriesService } from '../deliveries/deliveries.service.js';
import type { Outcome } from '../deliveries/delivery.repository.js';
import { perSecond } from '../deliveries/per-second.js';
import type { ShortText } from '../templates/short-text.js';
import type { Notice } from '../templates/template.js';
import { SmsAdapter } from './sms.adapter.js';
import { BLANK, SmsSettings, type Blank, type Provider } from './sms.settings.js';

/** Indian carriers block a message in which a template's variable is longer. */
const VARIABLE_LENGTH = 30;

const asVariable = (text: string): string =>
  // A narrow space, which Intl puts before "pm", would turn a whole message into Unicode.
  Array.from(text.replace(/\s/g, ' ')).slice(0, VARIABLE_LENGTH).join('').trim();

function valuesOf(
  id: string,
  phone: string,
  { to, short }: Notice & { short: ShortText },
  { templateIds }: Provider,
): Record<Blank, string> {
  const language = templateIds && !templateIds[to.language] ? 'en' : to.language;
  const { blood = '', hospital = '', time = '', link = '' } = short.values(language);
  const variables = {
    blood: asVariable(String(blood)),
    hospital: asVariable(String(hospital)),
    time: asVariable(String(time)),
    link: String(link),
  };
  const text = short.definition[language].replace(
    BLANK,
    (_, name: keyof typeof variables) => variables[name],
  );
  return { ...variables, id, phone, language, text, templateId: templateIds?.[language] ?? '' };
}

@Injectable()
export class SmsWorker extends DueWork {
  readonly queue = 'sms';
  override readonly concurrency = 10;
  override readonly rate: DueWork['rate'];

  constructor(
    private readonly deliveriesService: DeliveriesService,
    private readonly smsAdapter: SmsAdapter,
    private readonly settings: SmsSettings,
  ) {
    super();
    this.rate = settings.SMS_PROVIDER && perSecond(settings.SMS_PROVIDER.rate);
  }

  findDue(now: Date): Promise<Due[]> {
    return this.deliveriesService.findDue('sms', now);
  }

  run(id: string): Promise<void> {
    return this.deliveriesService.attempt(this.queue, id, (notice) => this.send(id, notice));
  }

  private async send(id: string, notice: Notice): Promise<Outcome> {
    const { SMS_PROVIDER } = this.settings;
    const {
      to: { phone },
      short,
    } = notice;
    if (!SMS_PROVIDER || !phone || !short) return { state: 'dropped' };
    await this.smsAdapter.send(
      SMS_PROVIDER,
      valuesOf(id, phone, { ...notice, short }, SMS_PROVIDER),
    );
    return { state: 'sent', error: null };
  }
}
