import {
  HttpStatus,
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Call } from '@veersetu/contracts/call';
import { calls, type CallName } from '@veersetu/contracts/calls';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { lastValueFrom, of, type Observable } from 'rxjs';
import { Signer } from '../crypto/signer.js';
import { Download } from '../files/download.js';
import { withTrace } from '../logs/trace.js';
import { withDeadline } from '../time/deadline.js';
import { Problem } from './problem.js';
import { readInput } from './read-input.js';
import { CALLER_HEADER, checkAccess, INSIDE, verifyCaller, type WireBody } from './wire.js';
import { writeBadFields, writeReply } from './write-reply.js';
import { DiskSpace } from '../files/disk-space.js';

/** Kept back from the caller's time, so that a refusal reaches it before it gives up. */
const WAY_BACK_MS = 200;

export const CALL_NAME = Symbol('CALL_NAME');
export type CallRequest = FastifyRequest<{ Body: WireBody }> & { incoming?: unknown };

/** Holds a handler to its row in the table: who may call, what comes in, and what goes out. */
@Injectable()
export class CallInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly signer: Signer,
    private readonly diskSpace: DiskSpace,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const name = this.reflector.get<CallName>(CALL_NAME, context.getHandler());
    const call: Call = calls[name];
    const request = context.switchToHttp().getRequest<CallRequest>();
    const reply = context.switchToHttp().getResponse<FastifyReply>();

    const caller = verifyCaller(this.signer, name, request.headers[CALLER_HEADER]);
    const { actor, origin = INSIDE, traceId, waitMs } = caller;
    checkAccess(call, actor);

    reply.status(('status' in call && call.status) || HttpStatus.OK);
    try {
      const result: unknown = await withDeadline(waitMs - WAY_BACK_MS, async () => {
        if (request.body.file) await this.diskSpace.requireRoom();
        request.incoming = { ...(await readInput(call, request.body)), actor, origin };
        return withTrace(traceId, () => lastValueFrom<unknown>(next.handle()));
      });
      if (!(result instanceof Download)) return of(writeReply(call, result));
      reply.headers(result.headers);
      return of(result.bytes);
    } catch (error) {
      const isBadField = error instanceof Problem && error.code === 'INVALID_INPUT';
      if (isBadField && call.style === 'message') return of(writeBadFields(call, error));
      throw error;
    }
  }
}
