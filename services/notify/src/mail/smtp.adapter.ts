import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { SECOND } from '@veersetu/domain/time/durations';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { createTransport, type NodemailerError, type Transporter } from 'nodemailer';

import type { Notice } from '../templates/template.js';
import { MailSettings } from './mail.settings.js';
import { renderHtml } from './render-html.js';
import { renderText, senderOf } from './render-text.js';
import { failureOf } from './smtp-refusals.js';

export const CONNECTIONS = 5;
const TIMEOUT = 15 * SECOND;

const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

/** Adds our defaults to the operator's address, whose own options win. */
export function transportUrlOf(smtpUrl: string): URL {
  const url = new URL(smtpUrl);
  const isPasswordExposed = url.password && !THIS_MACHINE.includes(url.hostname);
  const defaults = {
    pool: true,
    maxConnections: CONNECTIONS,
    // DeliveriesService does the retrying, and keeps count.
    maxRequeues: 0,
    connectionTimeout: TIMEOUT,
    greetingTimeout: TIMEOUT,
    socketTimeout: TIMEOUT,
    // Otherwise whoever sits on the path can hide STARTTLS, and read the password.
    ...(isPasswordExposed && !url.searchParams.has('ignoreTLS') && { requireTLS: true }),
  };
  for (const [option, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(option)) url.searchParams.set(option, String(value));
  }
  return url;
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
    this.transport = createTransport(transportUrlOf(SMTP_URL).href);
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
      throw failureOf(cause as NodemailerError);
    }
  }

  onModuleDestroy(): void {
    this.transport.close();
  }
}
