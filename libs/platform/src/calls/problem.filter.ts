import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { PROBLEMS } from '@veersetu/contracts/problems';
import { MAX_BODY_BYTES } from '@veersetu/domain/input/limits';
import { SECOND } from '@veersetu/domain/time/durations';
import type { FastifyReply } from 'fastify';
import { Log } from '../logs/log.js';
import { Problem, unknownRoute } from './problem.js';

/** Nest and Fastify refuse some requests before any handler sees them. */
function asProblem(error: unknown): Problem {
  if (error instanceof Problem || !(error instanceof Error)) return Problem.from(error);
  const stated = 'statusCode' in error ? Number(error.statusCode) : NaN;
  const status = error instanceof HttpException ? error.getStatus() : stated;
  if (status === PROBLEMS.NOT_FOUND.status) return unknownRoute();
  if (status === PROBLEMS.TOO_LARGE.status) {
    const message = `A body other than an upload has at most ${MAX_BODY_BYTES / 1024} KB.`;
    return new Problem('TOO_LARGE', { message });
  }
  if (status >= PROBLEMS.MALFORMED.status && status < PROBLEMS.INTERNAL.status) {
    return new Problem('MALFORMED', { message: `The request could not be read: ${error.message}` });
  }
  return Problem.from(error);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.send(error, host.switchToHttp().getResponse<FastifyReply>());
  }

  send(error: unknown, reply: FastifyReply): void {
    const problem = asProblem(error);
    const context = { err: problem.cause, route: reply.request.routeOptions.url };
    if (problem.code === 'INTERNAL') this.log.error(context, 'A call failed');
    if (problem.code === 'UNAVAILABLE' && problem.cause) this.log.warn(context, 'A part is down');
    if (problem.retryAfterMs !== undefined) {
      reply.header('retry-after', Math.max(1, Math.ceil(problem.retryAfterMs / SECOND)));
    }
    reply.status(problem.status).send(problem.body);
  }
}
