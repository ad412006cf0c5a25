import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ServiceClientSettings } from '../settings/settings.js';

/** A signature is good for its purpose alone, so a link from a mail can never pass as a caller. */
export type Purpose = 'call' | 'decline' | 'unsubscribe' | 'invitation' | 'fingerprint';

const MAC_LENGTH = 64;

@Injectable()
export class Signer {
  constructor(private readonly settings: ServiceClientSettings) {}

  sign(purpose: Purpose, text: string): string {
    return this.mac(purpose, text) + Buffer.from(text).toString('base64url');
  }

  /** The text that was signed, if the token is genuine. */
  verify(purpose: Purpose, token: string): string | undefined {
    const text = Buffer.from(token.slice(MAC_LENGTH), 'base64url').toString();
    const [given, expected] = [Buffer.from(token), Buffer.from(this.sign(purpose, text))];
    return given.length === expected.length && timingSafeEqual(given, expected) ? text : undefined;
  }

  /** Stands in for a guessable value, such as an address or a short code, that is only compared. */
  fingerprint(text: string): string {
    return this.mac('fingerprint', text);
  }

  private mac(purpose: Purpose, text: string): string {
    return createHmac('sha256', this.settings.SERVICE_SECRET)
      .update(`${purpose}\n${text}`)
      .digest('hex');
  }
}
