import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { SECOND } from '@veersetu/domain/time/durations';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { createTransport, type NodemailerError, type Transporter } from 'nodemailer';
import { SendFailure, type Fault } from '../deliveries/send-failure.js';
import type { Notice } from '../templates/template.js';
import { MailSettings } from './mail.settings.js';
import { renderHtml } from './render-html.js';
import { renderText, senderOf } from './render-text.js';

export const CONNECTIONS = 5;
const TIMEOUT = 15 * SECOND;

function faultOf({ responseCode = 0, command, response = '' }: NodemailerError): Fault {
  if (command !== 'RCPT TO' && command !== 'DATA') return responseCode === 0 ? 'outage' : 'later';
  if (responseCode < 500) return 'later';
  // 5.7.x is about our own standing, as in "relaying denied". The address may be perfectly good.
  return command === 'RCPT TO' && !/\b5\.7\.\d/.test(response) ? 'badAddress' : 'rejected';
}

@Injectable()
export class SmtpAdapter implements OnModuleDestroy {
  private readonly transport: Transporter;
  private readonly domain: string;
  private readonly from: string | undefined;

  constructor(
    { SMTP_URL, MAIL_FROM }: MailSettings,
    @Inject(AppSettings) { PUBLIC_URL }: Pick<AppSettings, 'PUBLIC_URL'>,
  ) {
    const { hostname } = new URL(PUBLIC_URL);
    this.domain = /\.[a-z]+$/.test(hostname) ? hostname : 'veersetu.localhost';
    const url = new URL(SMTP_URL);
    const defaults = {
      pool: true,
      maxConnections: CONNECTIONS,
      // DeliveriesService does the retrying, and keeps count.
      maxRequeues: 0,
      connectionTimeout: TIMEOUT,
      greetingTimeout: TIMEOUT,
      socketTimeout: TIMEOUT,
    };
    for (const [option, value] of Object.entries(defaults)) {
      if (!url.searchParams.has(option)) url.searchParams.set(option, String(value));
    }
    this.transport = createTransport(url.href);
    this.from = MAIL_FROM;
  }

  /** `id` becomes the Message-ID, so a mail repeated after a crash is known to be the same one. */
  async send(id: string, email: string, notice: Notice): Promise<void> {
    const { subject, unsubscribeUrl } = notice;
    const mail = {
      messageId: `<${id}@${this.domain}>`,
      from: this.from ?? { name: senderOf(notice), address: `no-reply@${this.domain}` },
      to: { name: '', address: email },
      replyTo: notice.replyTo && { name: '', address: notice.replyTo },
      subject,
      attachments: await notice.attachments?.(),
      text: renderText(notice),
      html: renderHtml(notice),
      headers: {
        'Auto-Submitted': 'auto-generated',
        ...(unsubscribeUrl && {
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
    };
    try {
      await this.transport.sendMail(mail);
    } catch (cause) {
      const error = cause as NodemailerError;
      // Servers quote the address in their refusals, and this text is logged and stored.
      throw new SendFailure(faultOf(error), error.message.replace(/\S+@\S+/g, '[address]'));
    }
  }

  onModuleDestroy(): void {
    this.transport.close();
  }
}
