import { Injectable } from '@nestjs/common';
import type { PublicCallName } from '@veersetu/contracts/calls';
import { DAY, SECOND } from '@veersetu/domain/time/durations';
import type { Origin } from '@veersetu/platform/calls/wire';
import { Signer } from '@veersetu/platform/crypto/signer';
import { newId } from '@veersetu/platform/crypto/tokens';
import { AppSettings } from '@veersetu/platform/settings/settings';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { networkOf } from './network.js';

/** The calls at which someone can show that an account is theirs. */
const PROVING_CALLS: readonly PublicCallName[] = [
  'login',
  'signInWithCode',
  'setPassword',
  'changePassword',
  'addEmail',
];
const COOKIE_LIFETIME = 365 * DAY;

/**
 * Says where a call comes from. A browser is told apart by a cookie with a random id, which opens
 * nothing: it only gives a browser that a member has used a count of wrong passwords of its own.
 */
@Injectable()
export class OriginService {
  private readonly cookie: { name: string; pattern: RegExp; attributes: string };

  constructor(
    private readonly signer: Signer,
    { PUBLIC_URL }: AppSettings,
  ) {
    const isHttps = PUBLIC_URL.startsWith('https:');
    const name = `${isHttps ? '__Host-' : ''}veersetu-device`;
    const attributes = `Max-Age=${COOKIE_LIFETIME / SECOND}; Path=/; HttpOnly; SameSite=Strict`;
    this.cookie = {
      name,
      pattern: new RegExp(`(?:^|; *)${name}=([0-9a-f]{32})(?:;|$)`),
      attributes: isHttps ? `${attributes}; Secure` : attributes,
    };
  }

  of(name: PublicCallName, request: FastifyRequest, reply: FastifyReply): Origin {
    const { cookie } = this;
    let device = cookie.pattern.exec(request.headers.cookie ?? '')?.[1];
    // Another site's form arrives without the cookie, and must not be able to replace it.
    if (PROVING_CALLS.includes(name) && request.headers['sec-fetch-site'] !== 'cross-site') {
      device ??= newId();
      reply.header('set-cookie', `${cookie.name}=${device}; ${cookie.attributes}`);
    }
    return {
      network: this.signer.fingerprint(networkOf(request.ip)),
      device: device && this.signer.fingerprint(`device ${device}`),
    };
  }
}
