import type { Channel } from '@veersetu/domain/matching/channel-plan';
import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import { EXPIRES_AFTER_DEADLINE, NEEDED_BY } from '@veersetu/domain/requests/limits';
import { after } from '@veersetu/domain/time/durations';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { Signer } from '@veersetu/platform/crypto/signer';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import type { JoinedAccounts } from '@veersetu/platform/privacy/member-data';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { AnswerToken } from './answer-token.schema.js';

/** 17 of 62 characters are 101 bits, and still leave the alert in one SMS segment. */
const TOKEN_LENGTH = 17;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
/** Long enough for the furthest deadline to be put off once. */
const LIFETIME = 2 * NEEDED_BY.max + EXPIRES_AFTER_DEADLINE;

const newAnswerToken = (): string =>
  Array.from({ length: TOKEN_LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');

/** Who answers which request. */
export interface Answerer {
  rid: string;
  uid: string;
  /** They showed the signed token of a "no" link, which never says yes or shows a contact. */
  onlyDeclines?: boolean;
  /** The channel by whose link or button they came, where that is known. */
  channel?: Channel | null;
}

@Injectable()
export class AnswerTokensService {
  constructor(
    @InjectModel(AnswerToken.name) private readonly tokens: Model<AnswerToken>,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  async issue(alerts: readonly Answerer[]): Promise<string[]> {
    const expiresAt = after(this.clock.now(), LIFETIME);
    const issued = alerts.map((alert) => ({ ...alert, token: newAnswerToken() }));
    await this.tokens.insertMany(
      issued.map(({ token, ...alert }) => ({ ...alert, _id: hashOf(token), expiresAt })),
      { lean: true },
    );
    return issued.map(({ token }) => token);
  }

  /**
   * Phones are shared, so a link's owner answers, whoever is signed in. For the same reason a
   * token that is wrong is refused, and does not fall back on the session.
   */
  async identify(
    actor: Actor | null,
    { rid, token }: { rid?: string; token?: string },
  ): Promise<Answerer> {
    if (!token) {
      if (!actor) throw new Problem('UNAUTHENTICATED');
      if (!rid) throw badField('rid', 'required');
      return {
        rid,
        uid: actor.uid,
        channel: actor.credentialId === 'whatsapp' ? 'whatsapp' : null,
      };
    }
    const owner = this.signedOwnerOf(token) ?? (await this.ownerOf(token));
    if (!owner || owner.rid !== (rid ?? owner.rid))
      throw new Problem(actor ? 'FORBIDDEN' : 'UNAUTHENTICATED');
    return owner;
  }

  async move({ from, into }: JoinedAccounts): Promise<void> {
    await this.tokens.updateMany({ uid: from }, { uid: into });
  }

  async revokeAllOf(uid: string): Promise<void> {
    await this.tokens.deleteMany({ uid });
  }

  private ownerOf(token: string): Promise<Answerer | null> {
    return this.tokens.findOne({ _id: hashOf(token), expiresAt: { $gt: this.clock.now() } }).lean();
  }

  private signedOwnerOf(token: string): Answerer | undefined {
    const [rid, uid] = this.signer.verify('decline', token)?.split(' ') ?? [];
    return rid && uid ? { rid, uid, onlyDeclines: true, channel: 'mail' } : undefined;
  }
}
