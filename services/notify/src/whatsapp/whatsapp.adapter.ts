import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { ChannelProblem } from '@veersetu/contracts/calls/text-channels';
import { SECOND } from '@veersetu/domain/time/durations';
import { Agent, request } from 'undici';
import { z } from 'zod';
import { providerFailure, SendFailure, type Fault } from '../deliveries/send-failure.js';
import { WhatsAppSettings } from './whatsapp.settings.js';

const TIMEOUT = 15 * SECOND;

/** The member has turned our messages off inside WhatsApp. */
export const OPTED_OUT = 131050;

const ERRORS: [codes: number[], fault: Fault, problem?: ChannelProblem][] = [
  // The number has no WhatsApp, the chat's window has closed, or the member gets no more from us.
  [[131026, 131047, 131049, OPTED_OUT], 'rejected'],
  [[132000, 132001, 132015], 'rejected', 'template'],
  [[130429, 131056], 'later'],
  // The token, a block, the payment, or our standing.
  [[190, 368, 131042, 131048], 'outage', 'account'],
];

export class WhatsAppFailure extends SendFailure {
  constructor(readonly code: number) {
    const [, fault, problem] = ERRORS.find(([codes]) => codes.includes(code)) ?? [];
    super(fault ?? 'refused', `WhatsApp gave the error ${code}.`, fault ? problem : 'refused');
  }
}

const accepted = z.object({ messages: z.tuple([z.object({ id: z.string() })]) });
const refused = z.object({ error: z.object({ code: z.number() }) });

/** Meta's Cloud API. */
@Injectable()
export class WhatsAppAdapter implements OnModuleDestroy {
  private readonly agent = new Agent();
  readonly isSetUp: boolean;

  constructor(private readonly settings: WhatsAppSettings) {
    this.isSetUp = settings.WHATSAPP_TOKEN !== undefined;
  }

  /** Answers the id under which Meta will report on it. `to` has its country code. */
  async send(to: string, message: object): Promise<string> {
    const { status, answer } = await this.post({
      messaging_product: 'whatsapp',
      to,
      ...message,
    }).catch(() => {
      throw new SendFailure('outage', 'WhatsApp could not be reached.', 'unreachable');
    });
    const id = accepted.safeParse(answer).data?.messages[0].id;
    if (id) return id;
    // Its messages may quote the number, so only the code is kept.
    const code = refused.safeParse(answer).data?.error.code;
    const isKnown = code !== undefined && ERRORS.some(([codes]) => codes.includes(code));
    throw isKnown
      ? new WhatsAppFailure(code)
      : providerFailure(
          status,
          `WhatsApp answered ${status}${code ? `, with the error ${code}` : ''}.`,
        );
  }

  onModuleDestroy(): Promise<void> {
    return this.agent.close();
  }

  private async post(body: object): Promise<{ status: number; answer: unknown }> {
    const { WHATSAPP_API_URL, WHATSAPP_PHONE_ID = '', WHATSAPP_TOKEN = '' } = this.settings;
    const reply = await request(
      `${WHATSAPP_API_URL.replace(/\/$/, '')}/${WHATSAPP_PHONE_ID}/messages`,
      {
        method: 'POST',
        headers: { authorization: `Bearer ${WHATSAPP_TOKEN}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT),
        dispatcher: this.agent,
      },
    );
    return { status: reply.statusCode, answer: await reply.body.json().catch(() => undefined) };
  }
}
