import { Injectable } from '@nestjs/common';
import { timeLimitOf, type Actor, type AppName, type Call } from '@veersetu/contracts/call';
import { calls, type CallName, type Input, type Reply } from '@veersetu/contracts/calls';
import { PROBLEMS, type ProblemBody } from '@veersetu/contracts/problems';
import { SECOND } from '@veersetu/domain/time/durations';
import { Agent, request, type Dispatcher } from 'undici';
import { Signer } from '../crypto/signer.js';
import { currentTrace, TRACE_HEADER } from '../logs/trace.js';
import type { Env } from '../settings/settings-from.js';
import { ServiceClientSettings } from '../settings/settings.js';
import { TimeLimitSettings, timeLeft, withDeadline } from '../time/deadline.js';
import { Problem } from './problem.js';
import {
  CALLER_HEADER,
  encodeBody,
  routeOf,
  signCaller,
  type Origin,
  type WireBody,
} from './wire.js';

const CONNECT_TIMEOUT = 3 * SECOND;
/** How long a look-up that the caller can do without may hold it up. */
const PROMPT = 1 * SECOND;
/** Shorter than a replica's drain, so that no idle connection is left for it to cut. */
const KEEP_IDLE = 2 * SECOND;
const FIRST_ERROR_STATUS = 400;

export interface RawReply {
  status: number;
  headers: Dispatcher.ResponseData['headers'];
  body: Buffer;
}

const unavailable = (why: string): Problem => new Problem('UNAVAILABLE', { cause: new Error(why) });

/** Calls the services, by the names in the table of calls. */
@Injectable()
export class ServiceClient {
  private readonly agent = new Agent({
    connectTimeout: CONNECT_TIMEOUT,
    // Each call brings its own limit.
    headersTimeout: 0,
    bodyTimeout: 0,
    keepAliveMaxTimeout: KEEP_IDLE,
  });

  constructor(
    private readonly settings: ServiceClientSettings,
    private readonly signer: Signer,
    private readonly timeLimits: TimeLimitSettings,
  ) {}

  /** For a program that is not one of the apps. */
  static from(env: Env): ServiceClient {
    const settings = new ServiceClientSettings(env);
    return new ServiceClient(settings, new Signer(settings), new TimeLimitSettings(env));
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

  /** For an optional look-up. Null if the other service fails, or does not answer promptly. */
  callIfPrompt<N extends CallName>(name: N, input: Input<N>): Promise<Reply<N> | null> {
    const limit = this.timeLimits.scaled(PROMPT);
    return withDeadline(limit, () => this.call(name, input)).catch(() => null);
  }

  /** Waits for the call's time limit, or for what is left of the caller's own if that is less. */
  async forward(
    name: CallName,
    body: WireBody,
    actor: Actor | null,
    origin?: Origin,
    limit = this.timeLimitOf(name),
  ): Promise<RawReply> {
    const traceId = currentTrace();
    const { service }: Call = calls[name];
    const waitMs = Math.floor(Math.min(timeLeft(), limit));
    if (waitMs <= 0) throw unavailable(`No time was left to call ${name}.`);
    const caller = signCaller(this.signer, { call: name, actor, origin, traceId, waitMs });
    const encoded = encodeBody(body);
    const reply = await this.send(service, routeOf(name), {
      method: 'POST',
      signal: AbortSignal.timeout(waitMs),
      headers: {
        ...encoded.headers,
        [CALLER_HEADER]: caller,
        [TRACE_HEADER]: traceId,
      },
      body: encoded.body,
    });
    // This 401 is about us, not the member, so it must not sign anybody out.
    if (reply.status === PROBLEMS.UNKNOWN_CALLER.status && reply.body.includes('UNKNOWN_CALLER'))
      throw unavailable(`${service} has another SERVICE_SECRET, or a wrong clock.`);
    // Read as "not found", this would drop a mail for good, or cancel a certificate.
    if (reply.status === PROBLEMS.NOT_FOUND.status && reply.body.includes('unknownRoute'))
      throw unavailable(`This replica of ${service} is of a release without ${name}.`);
    return reply;
  }

  timeLimitOf(name: CallName): number {
    return this.timeLimits.scaled(timeLimitOf(calls[name]));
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
