import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { SECOND } from '@veersetu/domain/time/durations';
import { z } from 'zod';
import { freePort, LOOPBACK } from '../ports.js';
import type { CaughtText, TextChannel } from './caught-text.js';
import { catcherPage } from './page.js';
import {
  readWhatsAppMessage,
  signatureOf,
  webhookBody,
  type RegisteredTemplate,
} from './whatsapp-cloud.js';

const TEXTS_KEPT = 20_000;
const PHONE_ID = 'local';

const sms = z.object({ to: z.string().regex(/^\d{10}$/), text: z.string() });

interface HttpReply {
  status: number;
  body?: unknown;
}

/**
 * Stands in for an SMS provider and for WhatsApp's Cloud API, as Mailpit does for a mail server. It
 * delivers nothing, shows everything on a page, and sends reports and taps back as they would.
 */
export class TextCatcher {
  /** Oldest first. They are kept in memory only. */
  readonly texts: CaughtText[] = [];
  /** For tests: what a provider answers in place of taking a message. */
  readonly refusals = new Map<TextChannel, HttpReply | 'hangUp'>();
  /** For tests: the status or error code reported for `${channel} ${phone}`, or null for no report. */
  readonly reports = new Map<string, number | null>();
  /** Where reports and taps go. Set it once the gateway's URL is known. */
  gatewayUrl?: string;

  private readonly secret = randomBytes(24).toString('hex');
  private readonly reporting = new Set<Promise<unknown>>();
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch((error: unknown) =>
      response.writeHead(400).end(String(error)),
    );
  });

  private constructor(
    readonly url: string,
    private readonly templates: readonly RegisteredTemplate[],
  ) {}

  static async start(templates: readonly RegisteredTemplate[]): Promise<TextCatcher> {
    const port = await freePort();
    const catcher = new TextCatcher(`http://${LOOPBACK}:${port}`, templates);
    await once(catcher.server.listen(port, LOOPBACK), 'listening');
    return catcher;
  }

  /** The settings that point each channel's adapter here. */
  get settings(): Record<TextChannel, Record<string, string>> {
    const { url, secret } = this;
    const body = { to: '{{phone}}', text: '{{text}}' };
    return {
      sms: {
        SMS_PROVIDER: JSON.stringify({
          url: `${url}/sms`,
          headers: { authorization: `Bearer ${secret}` },
          body,
          rate: 200,
        }),
        SMS_REPORT_SECRET: secret,
      },
      whatsapp: {
        WHATSAPP_API_URL: url,
        WHATSAPP_PHONE_ID: PHONE_ID,
        WHATSAPP_TOKEN: secret,
        WHATSAPP_APP_SECRET: secret,
        WHATSAPP_VERIFY_TOKEN: secret,
      },
    };
  }

  /** Waits for the reports that are on their way. */
  async reportsArrived(): Promise<void> {
    await Promise.all(this.reporting);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.server.closeAllConnections();
    await this.server[Symbol.asyncDispose]();
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '/', this.url);
    const [route, body, phone] = [
      `${request.method ?? ''} ${pathname}`,
      await readText(request),
      searchParams.get('phone'),
    ];
    if (route === 'GET /') {
      response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
        .end(catcherPage(this.texts, phone));
    } else if (route === 'POST /tap' || route === 'POST /type') {
      const form = new URLSearchParams(body);
      const from = await (pathname === '/tap' ? this.tap(form) : this.type(form));
      response.writeHead(303, { location: `/?phone=${encodeURIComponent(from)}` }).end();
    } else {
      const reply = this.answer(route, body, phone, request.headers.authorization);
      if (reply === 'hangUp') response.destroy();
      else
        response
          .writeHead(reply.status, { 'content-type': 'application/json' })
          .end(JSON.stringify(reply.body ?? {}));
    }
  }

  private answer(
    route: string,
    body: string,
    phone: string | null,
    authorization?: string,
  ): HttpReply | 'hangUp' {
    if (route === 'GET /api/texts')
      return { status: 200, body: this.texts.filter((it) => it.phone === phone) };
    if (route === 'GET /api/newest') return { status: 200, body: this.texts.at(-1)?.id ?? '' };
    const channel =
      route === 'POST /sms' ? 'sms' : route === `POST /${PHONE_ID}/messages` && 'whatsapp';
    if (!channel) return { status: 404 };
    if (authorization !== `Bearer ${this.secret}`) return { status: 401 };
    return (
      this.refusals.get(channel) ??
      (channel === 'sms' ? this.takeSms(JSON.parse(body)) : this.takeWhatsApp(JSON.parse(body)))
    );
  }

  private takeSms(body: unknown): HttpReply {
    const { to: phone, text } = sms.parse(body);
    const id = this.keep({ channel: 'sms', phone, text, buttons: [], fromPhone: false });
    const status = this.reports.get(`sms ${phone}`);
    const report = JSON.stringify({ requestId: id, telNum: `91${phone}`, status: status ?? 1 });
    if (status !== null)
      this.report(this.post('/v4/sms/reports', report, { 'x-report-secret': this.secret }));
    return { status: 200, body: { type: 'success', message: id } };
  }

  private takeWhatsApp(body: unknown): HttpReply {
    const hasWritten = (phone: string): boolean =>
      this.texts.some((it) => it.fromPhone && it.phone === phone);
    const shown = readWhatsAppMessage(body, this.templates, hasWritten);
    if (typeof shown === 'number') return { status: 400, body: { error: { code: shown } } };
    const id = this.keep({ ...shown, channel: 'whatsapp', fromPhone: false });
    const code = this.reports.get(`whatsapp ${shown.phone}`);
    const outcome = code ? { status: 'failed', errors: [{ code }] } : { status: 'delivered' };
    if (code !== null)
      this.report(
        this.webhook({ statuses: [{ id, recipient_id: `91${shown.phone}`, ...outcome }] }),
      );
    return { status: 200, body: { messaging_product: 'whatsapp', messages: [{ id }] } };
  }

  private tap(form: URLSearchParams): Promise<string> {
    const message = this.texts.find(({ id }) => id === form.get('id'));
    const button = message?.buttons[Number(form.get('button'))];
    if (!message || !button) throw new Error('There is no such button.');
    const { title, payload } = button;
    return this.write(
      message.phone,
      title,
      message.template
        ? { type: 'button', button: { payload, text: title } }
        : {
            type: 'interactive',
            interactive: { type: 'button_reply', button_reply: { id: payload, title } },
          },
    );
  }

  private type(form: URLSearchParams): Promise<string> {
    const { to: phone, text } = sms.parse({ to: form.get('phone'), text: form.get('text') });
    return this.write(phone, text, { type: 'text', text: { body: text } });
  }

  private async write(phone: string, text: string, content: object): Promise<string> {
    const id = this.keep({ channel: 'whatsapp', phone, text, buttons: [], fromPhone: true });
    const timestamp = String(Math.floor(Date.now() / SECOND));
    await this.webhook({ messages: [{ id, from: `91${phone}`, timestamp, ...content }] });
    return phone;
  }

  private keep(text: Omit<CaughtText, 'id' | 'at'>): string {
    const id = randomUUID();
    if (this.texts.push({ ...text, id, at: Date.now() }) > TEXTS_KEPT) this.texts.shift();
    return id;
  }

  /** A report that finds the system stopped is lost, as a provider's may be. */
  private report(sending: Promise<void>): void {
    const done: Promise<unknown> = sending
      .catch(() => undefined)
      .then(() => this.reporting.delete(done));
    this.reporting.add(done);
  }

  private webhook(value: object): Promise<void> {
    const body = webhookBody(value);
    return this.post('/v4/whatsapp/webhook', body, {
      'x-hub-signature-256': signatureOf(body, this.secret),
    });
  }

  private async post(path: string, body: string, headers: Record<string, string>): Promise<void> {
    const reply = await fetch(new URL(path, this.gatewayUrl), {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body,
    });
    const answer = await reply.text();
    if (!reply.ok) throw new Error(`VeerSetu answered ${reply.status}: ${answer}`);
  }
}
