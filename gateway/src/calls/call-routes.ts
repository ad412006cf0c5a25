import { Injectable } from '@nestjs/common';
import type { Actor, PublicCall } from '@veersetu/contracts/call';
import { publicCalls, type PublicCallName } from '@veersetu/contracts/calls';
import { PROBLEMS } from '@veersetu/contracts/problems';
import { SECOND } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient, type RawReply } from '@veersetu/platform/calls/service-client';
import { checkAccess, type Origin, type WireBody } from '@veersetu/platform/calls/wire';
import { writeReply } from '@veersetu/platform/calls/write-reply';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { SecurityLog, type SecurityEvent } from '@veersetu/platform/logs/security-log';
import { TRACE_HEADER } from '@veersetu/platform/logs/trace';
import { IdentityCache } from '@veersetu/platform/redis/identity-cache';
import { withDeadline } from '@veersetu/platform/time/deadline';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { OriginService } from '../limits/origin.service.js';
import { RateLimiter } from '../limits/rate-limiter.js';
import { SharedLinkLimiter } from '../limits/shared-link-limiter.js';
import { UploadLimiter } from '../limits/upload-limiter.js';
import { GatewayHandlers, type GatewayCallName } from './gateway-handlers.js';
import { notYetKnown } from './not-yet-known.js';
import { readBody } from './read-body.js';

const PASSED_HEADERS = [
  'content-type',
  'content-disposition',
  'content-security-policy',
  'retry-after',
];

/** An upload must be checked, encrypted and stored, so each whole megabyte gets this much more time. */
const TIME_PER_MEGABYTE = 2 * SECOND;
const MEGABYTE = 1024 ** 2;

const LOGGED_REFUSALS: Partial<Record<number, SecurityEvent>> = {
  [PROBLEMS.FORBIDDEN.status]: 'forbidden',
  [PROBLEMS.TOO_FAST.status]: 'too-fast',
};

/** Separates the session or API key from the input, so that it goes no further than the gateway. */
function takeCredential(
  request: FastifyRequest,
  call: PublicCall,
  body: WireBody,
): { credential?: string; body: WireBody } {
  if (call.access === 'anyone') return { body };
  const field = (call.style === 'message' && call.sessionField) || 'cookie';
  const { [field]: inBody, ...input } = body.input;
  const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const isInBody = call.style === 'message' && typeof inBody === 'string' && inBody !== '';
  return { credential: isInBody ? inBody : bearer, body: { ...body, input } };
}

/** One route for each public row of the table of calls. Nothing else reaches a service. */
@Injectable()
export class CallRoutes {
  constructor(
    private readonly serviceClient: ServiceClient,
    private readonly identities: IdentityCache,
    private readonly originService: OriginService,
    private readonly rateLimiter: RateLimiter,
    private readonly uploadLimiter: UploadLimiter,
    private readonly sharedLinkLimiter: SharedLinkLimiter,
    private readonly gatewayHandlers: GatewayHandlers,
    private readonly securityLog: SecurityLog,
  ) {}

  mount(fastify: FastifyInstance): void {
    for (const [name, call] of publicCalls) {
      fastify.route({
        method: call.method,
        url: call.path.replace(/\{(\w+)\}/g, ':$1'),
        handler: (request, reply) => {
          reply.headers({ [TRACE_HEADER]: request.id, 'cache-control': 'no-store' });
          return this.answer(name, call, request, reply);
        },
      });
    }
  }

  private async answer(
    name: PublicCallName,
    call: PublicCall,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<unknown> {
    const origin = this.originService.of(name, request, reply);
    let actor: Actor | null = null;
    const noteRefusal = (status: number): void => {
      const event = LOGGED_REFUSALS[status];
      if (event) this.securityLog.note(event, { uid: actor?.uid, call: name, origin });
    };

    try {
      // This comes first, so that a refused caller's upload is not read.
      await this.rateLimiter.chargeNetwork(name, origin);
      if (call.upload && request.isMultipart())
        await this.uploadLimiter.admit(request, reply, origin);
      const { credential, body } = takeCredential(request, call, await readBody(request, call));
      // The time that a slow phone takes to send the body is not the services' to answer for.
      const limit = this.timeLimitOf(name, request);
      const answer = await withDeadline(limit, async () => {
        actor = credential ? await this.identify(hashOf(credential), request) : null;
        checkAccess(call, actor);
        await this.rateLimiter.chargeActor(name, actor, origin);
        return call.service === 'gateway'
          ? null
          : this.sharedLinkLimiter.inTurn(name, body.input.rid, () =>
              this.forward(name, call, body, { actor, origin, limit }),
            );
      });
      if (!answer) {
        const handler = this.gatewayHandlers.handlers[name as GatewayCallName];
        return writeReply(call, await handler({ actor, ip: request.ip }));
      }

      for (const header of PASSED_HEADERS) {
        if (answer.headers[header]) reply.header(header, answer.headers[header]);
      }
      noteRefusal(answer.status);
      reply.status(answer.status);
      return answer.body;
    } catch (error) {
      if (error instanceof Problem) noteRefusal(error.status);
      throw error;
    }
  }

  private timeLimitOf(name: PublicCallName, { headers }: FastifyRequest): number {
    const megabytes = Math.floor(Number(headers['content-length'] ?? 0) / MEGABYTE);
    return this.serviceClient.timeLimitOf(name) + megabytes * TIME_PER_MEGABYTE;
  }

  private async forward(
    name: PublicCallName,
    call: PublicCall,
    body: WireBody,
    { actor, origin, limit }: { actor: Actor | null; origin: Origin; limit: number },
  ): Promise<RawReply> {
    const answer = await this.serviceClient
      .forward(name, body, actor, origin, limit)
      .catch((error: unknown) => {
        throw notYetKnown(call, body, Problem.from(error).cause);
      });
    // The service may have lost a part halfway, as MongoDB during a commit.
    if (
      answer.status === PROBLEMS.UNAVAILABLE.status &&
      answer.body.includes(PROBLEMS.UNAVAILABLE.message)
    )
      throw notYetKnown(call, body);
    return answer;
  }

  private identify(credentialId: string, { headers }: FastifyRequest): Promise<Actor | null> {
    const userAgent = headers['user-agent'];
    return this.identities.through(
      credentialId,
      async () => (await this.serviceClient.call('identify', { credentialId, userAgent })).actor,
    );
  }
}
