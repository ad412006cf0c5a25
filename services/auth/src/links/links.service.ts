import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import {
  EMAIL_LINK_LIFETIME,
  RESET_LINK_LIFETIME,
  WELCOME_LINK_LIFETIME,
} from '@veersetu/domain/accounts/limits';
import { after } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { hashOf, newToken } from '@veersetu/platform/crypto/tokens';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Link, type LinkPurpose } from './link.schema.js';

const LIFETIMES: Record<LinkPurpose, number> = {
  welcome: WELCOME_LINK_LIFETIME,
  reset: RESET_LINK_LIFETIME,
  email: EMAIL_LINK_LIFETIME,
};

@Injectable()
export class LinksService {
  constructor(
    @InjectModel(Link.name) private readonly linkModel: Model<Link>,
    private readonly clock: Clock,
  ) {}

  async issue(link: Pick<Link, 'uid' | 'purpose' | 'sentTo'>): Promise<string> {
    const token = newToken();
    const expiresAt = after(this.clock.now(), LIFETIMES[link.purpose]);
    await this.linkModel.create({ ...link, _id: hashOf(token), expiresAt });
    return token;
  }

  async check(token: string, purposes: LinkPurpose[]): Promise<Link> {
    const link = await this.linkModel
      .findOne({ _id: hashOf(token), purpose: purposes, expiresAt: { $gt: this.clock.now() } })
      .lean();
    if (!link) throw new Problem('LINK_EXPIRED');
    return link;
  }

  /** Using one link ends all of the member's. Call this in a transaction. */
  async use(token: string, purposes: LinkPurpose[]): Promise<Link> {
    const link = await this.check(token, purposes);
    await this.endAllOf(link.uid);
    return link;
  }

  async endAllOf(uid: string): Promise<void> {
    await this.linkModel.deleteMany({ uid });
  }

  async endEmailChangesOf(uid: string): Promise<void> {
    await this.linkModel.deleteMany({ uid, purpose: 'email' });
  }
}
