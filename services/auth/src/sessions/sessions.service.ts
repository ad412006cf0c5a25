import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import { MAX_SESSION_AGE, SESSION_LIFETIME, FRESH_SIGN_IN } from '@veersetu/domain/accounts/limits';
import { after, DAY, elapsed } from '@veersetu/domain/time/durations';
import type { Origin } from '@veersetu/platform/calls/wire';
import { hashOf, newToken } from '@veersetu/platform/crypto/tokens';
import { IdentityCache } from '@veersetu/platform/redis/identity-cache';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { KnownPlacesService } from '../limits/known-places.service.js';
import { deviceName } from './device-name.js';
import { Session } from './session.schema.js';

/** Use extends a session, but not with a write on every call. */
const EXTEND_EVERY = 1 * DAY;

function termAt(now: Date, fixedEnd?: Date | null): { expiresAt: Date; endsAt: Date } {
  const endsAt = fixedEnd ?? after(now, MAX_SESSION_AGE);
  const idleAt = after(now, SESSION_LIFETIME);
  return { expiresAt: idleAt < endsAt ? idleAt : endsAt, endsAt };
}

@Injectable()
export class SessionsService {
  constructor(
    @InjectModel(Session.name) private readonly sessionModel: Model<Session>,
    private readonly knownPlacesService: KnownPlacesService,
    private readonly identityCache: IdentityCache,
    private readonly clock: Clock,
  ) {}

  async start(
    uid: string,
    origin: Origin,
    { bySms = false } = {},
  ): Promise<{ key: string; cookie: string }> {
    const [cookie, now] = [newToken(), this.clock.now()];
    await this.sessionModel.create({
      _id: hashOf(cookie),
      uid,
      bySms,
      createdAt: now,
      ...termAt(now),
    });
    await this.knownPlacesService.remember(uid, origin);
    return { key: uid, cookie };
  }

  /** Finds a live session, and extends it. */
  async use(credentialId: string, userAgent?: string): Promise<Session | null> {
    const now = this.clock.now();
    const session = await this.sessionModel.findOne({ _id: credentialId, expiresAt: { $gt: now } });
    if (!session) return null;

    const device = session.device ? null : deviceName(userAgent);
    if (device) await session.updateOne({ device });

    const term = termAt(now, session.endsAt);
    if (!session.endsAt || elapsed(session.expiresAt, term.expiresAt) > EXTEND_EVERY) {
      await session.updateOne(term);
    }
    return session.toObject();
  }

  async isFresh({ credentialId }: Actor): Promise<boolean> {
    const since = { $gt: after(this.clock.now(), -FRESH_SIGN_IN) };
    return (await this.sessionModel.exists({ _id: credentialId, createdAt: since })) !== null;
  }

  /** For when the number that opened them leaves the account. */
  async endOthersBySms({
    uid,
    credentialId = '',
  }: {
    uid: string;
    credentialId?: string;
  }): Promise<void> {
    await this.end(
      await this.sessionModel.distinct('_id', { uid, bySms: true, _id: { $ne: credentialId } }),
    );
  }

  async end(ids: string[]): Promise<void> {
    await this.identityCache.void(ids);
    await this.sessionModel.deleteMany({ _id: ids });
  }

  /** The rights of the session that stays are read afresh. */
  async endOthersOf({ uid, credentialId }: Actor): Promise<void> {
    await this.identityCache.void([credentialId]);
    await this.end(await this.sessionModel.distinct('_id', { uid, _id: { $ne: credentialId } }));
  }

  async endAllOf(uid: string): Promise<void> {
    await this.end(await this.sessionModel.distinct('_id', { uid }));
  }
}
