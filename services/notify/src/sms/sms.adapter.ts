import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { SECOND } from '@veersetu/domain/time/durations';
import { Agent, request } from 'undici';
import { providerFailure, SendFailure } from '../deliveries/send-failure.js';
import { BLANK, SmsSettings, type Blank, type Provider } from './sms.settings.js';

const TIMEOUT = 15 * SECOND;
const CONTENT_TYPES = { json: 'application/json', form: 'application/x-www-form-urlencoded' };

/** Blanks are filled in one pass and before the encoding, so what was typed stays text. */
export function bodyOf({ body, encoding }: Provider, values: Record<Blank, string>): string {
  const json = JSON.stringify(body, (_key, value: unknown) =>
    typeof value === 'string' ? value.replace(BLANK, (_, name: Blank) => values[name]) : value,
  );
  if (encoding === 'json') return json;
  const fields = Object.entries(JSON.parse(json) as object).map(
    ([name, value]: [string, unknown]): [string, string] => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ],
  );
  return new URLSearchParams(fields).toString();
}

function idIn(answer: string, field: string): string | undefined {
  try {
    const id = (JSON.parse(answer) as Record<string, unknown>)[field];
    return typeof id === 'string' || typeof id === 'number' ? String(id) : undefined;
  } catch {
    return undefined;
  }
}

/** The operator's SMS or WhatsApp provider. The operator chose its URL, so it needs no guard. */
@Injectable()
export class SmsAdapter implements OnModuleDestroy {
  private readonly agent = new Agent();
  readonly via: Provider['via'] | null;

  constructor({ SMS_PROVIDER }: SmsSettings) {
    this.via = SMS_PROVIDER?.via ?? null;
  }

  /** Answers the id under which the provider will report, if its answer has one. */
  async send(provider: Provider, values: Record<Blank, string>): Promise<string | undefined> {
    const { status, answer } = await this.post(provider, bodyOf(provider, values)).catch(() => {
      throw new SendFailure('outage', 'The SMS provider could not be reached.', 'unreachable');
    });
    // Its answer may quote the phone number, so none of it is kept.
    if (status >= 300) {
      throw providerFailure(status, `The SMS provider answered ${status}.`);
    }
    if (!answer.includes(provider.acceptedIf ?? '')) {
      throw new SendFailure(
        'refused',
        "The SMS provider's answer lacks the text of acceptedIf.",
        'refused',
      );
    }
    return idIn(answer, provider.idField);
  }

  onModuleDestroy(): Promise<void> {
    return this.agent.close();
  }

  private async post(
    { url, headers, encoding }: Provider,
    body: string,
  ): Promise<{ status: number; answer: string }> {
    const reply = await request(url, {
      method: 'POST',
      headers: {
        ...Object.fromEntries(new Headers(headers)),
        'content-type': CONTENT_TYPES[encoding],
      },
      body,
      signal: AbortSignal.timeout(TIMEOUT),
      dispatcher: this.agent,
    });
    return { status: reply.statusCode, answer: await reply.body.text() };
  }
}
