import { Injectable } from '@nestjs/common';
import { MAX_BODY_BYTES, MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { SECOND } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import type { Origin } from '@veersetu/platform/calls/wire';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { KeyedQueues } from './keyed-queues.js';

const MEGABYTE = 1024 ** 2;
const LARGEST = MAX_UPLOAD_BYTES + MAX_BODY_BYTES;
/** Each size has places of its own, so that a photo of a form never waits behind large files. */
const SIZES = [
  { upTo: 1 * MEGABYTE, places: 64 },
  { upTo: 4 * MEGABYTE, places: 16 },
  { upTo: LARGEST, places: 6 },
];
/** Less than the web app waits for an upload that does not move. */
const LONGEST_WAIT = 30 * SECOND;

/** Bounds the uploads that a replica holds in memory. Those that wait are not read meanwhile. */
@Injectable()
export class UploadLimiter {
  /** One IP address gets half of the places, so that it cannot take all by sending slowly. */
  private readonly sizes = SIZES.map(({ upTo, places }) => ({
    upTo,
    byNetwork: new KeyedQueues(places / 2),
    inAll: new KeyedQueues(places),
  }));

  /** Resolves when the upload may be read. It keeps its place until the reply ends or is cut off. */
  async admit(
    { headers }: FastifyRequest,
    { raw }: FastifyReply,
    { network }: Origin,
  ): Promise<void> {
    const bytes = Number(headers['content-length'] ?? LARGEST);
    const size = this.sizes.find(({ upTo }) => bytes <= upTo);
    // One that is too large is refused before it is read.
    if (!size) return;
    const closed = new Promise((resolve) =>
      raw.closed ? resolve(undefined) : raw.once('close', resolve),
    );
    const patience = AbortSignal.timeout(LONGEST_WAIT);
    try {
      void closed.then(await size.byNetwork.enter(network, patience));
      void closed.then(await size.inAll.enter('', patience));
    } catch {
      throw new Problem('UNAVAILABLE', {
        message: 'Too many files are being sent just now. Try again, or send a smaller one.',
        retryAfterMs: LONGEST_WAIT,
      });
    }
  }
}
