import { Injectable } from '@nestjs/common';
import type { CallName } from '@veersetu/contracts/calls';
import type { Origin } from '../calls/wire.js';
import { Log } from './log.js';

export type SecurityEvent =
  | 'signed-in'
  | 'sign-in-failed'
  | 'proof-failed'
  | 'password-changed'
  | 'second-factor-changed'
  | 'email-change-requested'
  | 'email-changed'
  | 'phone-changed'
  | 'phone-detached'
  | 'accounts-joined'
  | 'forbidden'
  | 'too-fast';

/** Ids and codes only: never an address, a name, a token or anything else that was typed. */
export interface Particulars {
  uid: string | undefined;
  origin?: Origin;
  how?: 'password' | 'code' | 'sms' | 'link' | 'totp' | 'operator';
  /** A stable code or reason. */
  why?: string;
  secondFactor?: boolean;
  call?: CallName;
}

/** Enough of a network's keyed hash to tell one guesser from many. */
const NETWORK_LENGTH = 12;

/** Who got in, who did not, and what changed about getting in. */
@Injectable()
export class SecurityLog {
  constructor(private readonly log: Log) {}

  note(event: SecurityEvent, { origin, ...particulars }: Particulars): void {
    const network = origin?.network.slice(0, NETWORK_LENGTH);
    const level = event === 'signed-in' ? 'info' : 'warn';
    this.log[level]({ security: event, ...particulars, network }, 'Security event');
  }
}
