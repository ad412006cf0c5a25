import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { DonorFacts } from '@veersetu/contracts/calls/profiles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { found } from '@veersetu/platform/calls/problem';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import type { Model, UpdateQuery } from 'mongoose';
import { Donor } from './donor.schema.js';

/** This service's own record of donors, so that choosing a wave needs no other service. */
@Injectable()
export class DonorIndex {
  constructor(
    @InjectModel(Donor.name) private readonly donors: Model<Donor>,
    private readonly serviceClient: ServiceClient,
  ) {}

  async get(uid: string): Promise<Donor> {
    return found(await this.donors.findById(uid).lean());
  }

  /** Whether a member may be given a donor's phone. One who is not indexed has nothing against them. */
  async isInGoodStanding(uid: string): Promise<boolean> {
    return !(await this.donors.exists({ _id: uid, $or: [{ held: true }, { suspended: true }] }));
  }

  count(): Promise<number> {
    return this.donors.countDocuments();
  }

  /** Stores a profile's facts, unless newer ones are there. Not for use in a transaction. */
  async learn({ uid, ...facts }: DonorFacts): Promise<void> {
    const older = { _id: uid, version: { $lt: facts.version } };
    try {
      await this.donors.updateOne(older, facts, { upsert: true });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      // The donor is there already: with newer facts, or with older ones that raced these.
      await this.donors.updateOne(older, facts);
    }
  }

  /** For when the member is waiting, and the event of their last change may still be on its way. */
  async refresh(uid: string): Promise<{ name: string | null; phone: string | null }> {
    const { facts, ...contact } = await this.serviceClient.call('describeMember', { uid });
    await this.learn(facts);
    return contact;
  }

  update(uid: string, update: UpdateQuery<Donor>): Promise<Donor> {
    return this.donors
      .findByIdAndUpdate(uid, update, { upsert: true, returnDocument: 'after' })
      .orFail()
      .lean();
  }

  async setPledgedTo(uids: string[], rid: string | null): Promise<void> {
    if (uids.length > 0) await this.donors.updateMany({ _id: uids }, { pledgedTo: rid });
  }

  /** Never shortens a pause that is already running. */
  async keepQuiet(uid: string, until: Date): Promise<void> {
    await this.update(uid, { $max: { quietUntil: until } });
  }
}
