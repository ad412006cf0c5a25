import { Injectable } from '@nestjs/common';
import type { Actor, AppName, Call } from '@veersetu/contracts/call';
import { calls, type CallName, type Input, type Reply } from '@veersetu/contracts/calls';
import type { ProblemBody } from '@veersetu/contracts/problems';
import { MINUTE, SECOND } from '@veersetu/domain/time/durations';
import { Agent, request, type Dispatcher } from 'undici';
import { Signer } from '../crypto/signer.js';
import { currentTrace, TRACE_HEADER } from '../logs/trace.js';
import type { Env } from '../settings/settings-from.js';
import { ServiceClientSettings } from '../settings/settings.js';
import { Problem } from './problem.js';
import { CALLER_HEADER, routeOf, signCaller, type Origin, type WireBody } from './wire.js';

const CONNECT_TIMEOUT = 3 * SECOND;
const ANSWER_TIMEOUT = 30 * SECOND;
/** Storing the longest list that an import takes needs most of a minute on a small server. */
const IMPORT_TIMEOUT = 5 * MINUTE;
/** Shorter than a replica's drain, so that no idle connection is left for it to cut. */
const KEEP_IDLE = 2 * SECOND;
const FIRST_ERROR_STATUS = 400;

export interface RawReply {
  status: number;
  headers: Dispatcher.ResponseData['headers'];
  body: Buffer;
}

/** Calls the services, by the names in the table of calls. */
@Injectable()
export class ServiceClient {
  private readonly agent = new Agent({
    connectTimeout: CONNECT_TIMEOUT,
    headersTimeout: ANSWER_TIMEOUT,
    bodyTimeout: ANSWER_TIMEOUT,
    keepAliveMaxTimeout: KEEP_IDLE,
  });

  constructor(
    private readonly settings: ServiceClientSettings,
    private readonly signer: Signer,
  ) {}

  /** For a program that is not one of the apps. */
  static from(env: Env): ServiceClient {
    const settings = new ServiceClientSettings(env);
    return new ServiceClient(settings, new Signer(settings));
  }

  /** A refusal by the other service is thrown here as the same Problem. */
  async call<N extends CallName>(
    name: N,
    input: Input<N>,
    actor: Actor | null = null,
  ): Promise<Reply<N>> {
    const { status, headers, body } = await this.forward(name, { input }, actor);
    const reply: unknown = JSON.parse(body.toString());
    if (status < FIRST_ERROR_STATUS) return reply as Reply<N>;
    const { code, message, fieldCodes } = reply as ProblemBody;
    const retryAfterMs = Number(headers['retry-after']) * SECOND || undefined;
    throw new Problem(code, { message, fields: fieldCodes, retryAfterMs });
  }

  async forward(
    name: CallName,
    body: WireBody,
    actor: Actor | null,
    origin?: Origin,
  ): Promise<RawReply> {
    const traceId = currentTrace();
    const caller = signCaller(this.signer, { call: name, actor, origin, traceId });
    const { service, upload }: Call = calls[name];
    const reply = await this.send(service, routeOf(name), {
      method: 'POST',
      headersTimeout: upload?.kind === 'table' ? IMPORT_TIMEOUT : ANSWER_TIMEOUT,
      headers: {
        'content-type': 'application/json',
        [CALLER_HEADER]: caller,
        [TRACE_HEADER]: traceId,
      },
      body: JSON.stringify(body),
    });
    // This 401 is about us, not the member, so it must not sign anybody out.
    if (reply.status === 401 && reply.body.includes('UNKNOWN_CALLER')) {
      const cause = new Error(`${service} has another SERVICE_SECRET, or a wrong clock.`);
      throw new Problem('UNAVAILABLE', { cause });
    }
    return reply;
  }

  /** An unsigned GET, over the connections that calls use. */
  get(service: AppName, path: string, signal: AbortSignal): Promise<RawReply> {
    return this.send(service, path, { signal });
  }

  async isReady(service: AppName): Promise<boolean> {
    const signal = AbortSignal.timeout(CONNECT_TIMEOUT);
    const reply = await this.get(service, '/health/ready', signal).catch(() => undefined);
    return reply !== undefined && reply.status < FIRST_ERROR_STATUS;
  }

  close(): Promise<void> {
    return this.agent.close();
  }

  private async send(
    service: AppName,
    path: string,
    options: Parameters<typeof request>[1],
  ): Promise<RawReply> {
    const setting = `${service.toUpperCase()}_URL` as keyof ServiceClientSettings;
    try {
      const origin = this.settings[setting];
      if (!origin) throw new Error(`${setting} is not set.`);
      const reply = await request(origin + path, { ...options, dispatcher: this.agent });
      const body = Buffer.from(await reply.body.arrayBuffer());
      return { status: reply.statusCode, headers: reply.headers, body };
    } catch (cause) {
      throw new Problem('UNAVAILABLE', { cause });
    }
  }
}
