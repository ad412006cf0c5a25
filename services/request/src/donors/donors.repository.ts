import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { DonorFacts } from '@veersetu/contracts/calls/profiles';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { isGuest } from '@veersetu/domain/helplines/guests';
import type { BandQuery } from '@veersetu/domain/matching/choose-wave';
import { takesInNight } from '@veersetu/domain/matching/routine';
import { ALERT_CAP } from '@veersetu/domain/matching/limits';
import { found } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import type { Model, UpdateQuery } from 'mongoose';
import { BY_KEENNESS, BY_KEENNESS_AT_NIGHT, Donor } from './donor.schema.js';
import { GuestsRepository } from './guests.repository.js';

/** Some of those who are read are at their other place, or may not be asked just now. */
const READ_PER_WANTED = 1.5;

const alertable = (
  groups: readonly BloodGroup[],
  pincodes: string[],
  keenerThan: number,
): object => ({
  anchors: { $in: pincodes },
  bloodGroup: { $in: groups },
  keenness: { $gt: keenerThan },
  alertsOn: true,
});

/** This service's own record of donors, so that choosing a wave needs no other service. */
@Injectable()
export class DonorsRepository {
  constructor(
    @InjectModel(Donor.name) private readonly donors: Model<Donor>,
    private readonly guests: GuestsRepository,
    private readonly serviceClient: ServiceClient,
  ) {}

  async get(uid: string): Promise<Donor> {
    return found(await this.donors.findById(uid).lean());
  }

  findMany(uids: string[]): Promise<Donor[]> {
    return this.donors.find({ _id: uids }).lean();
  }

  /** Whether a member may be given a donor's phone. One who is not indexed has nothing against them. */
  async isInGoodStanding(uid: string): Promise<boolean> {
    return !(await this.donors.exists({ _id: uid, $or: [{ held: true }, { suspended: true }] }));
  }

  count(): Promise<number> {
    return this.donors.countDocuments();
  }

  countAt(pincodes: string[]): Promise<number> {
    return this.donors.countDocuments({ anchors: { $in: pincodes } });
  }

  /** Every Oh donor in the country, the keenest first. */
  findBombay(): Promise<Donor[]> {
    return this.donors.find({ bombay: true }).sort({ keenness: -1 }).lean();
  }

  /** Those of these groups and places who let helplines ring them. Without places, all over India. */
  findRingable(groups: readonly BloodGroup[], pincodes?: string[]): Promise<Donor[]> {
    return this.donors
      .find({
        helplinesMayRing: true,
        bloodGroup: { $in: groups },
        ...(pincodes ? { anchor: pincodes } : { bombay: true }),
      })
      .lean();
  }

  /** All of these groups and places whose alerts are on, unless they are more than `limit`. */
  async findIfFew(
    groups: readonly BloodGroup[],
    pincodes: string[],
    { keenerThan, limit }: Pick<BandQuery, 'keenerThan' | 'limit'>,
  ): Promise<Donor[] | null> {
    const donors = await this.donors.collection
      .find<Donor>(alertable(groups, pincodes, keenerThan), { limit: limit + 1, hint: BY_KEENNESS })
      .toArray();
    return donors.length > limit ? null : donors;
  }

  /** Walks the index of those whose alerts are on, the keenest first. */
  walkByKeenness(
    groups: readonly BloodGroup[],
    pincodes: string[],
    { keenerThan, limit }: BandQuery,
    onlyAtNight: boolean,
  ): AsyncIterable<Donor> {
    const filter = {
      ...alertable(groups, pincodes, keenerThan),
      ...(onlyAtNight && { answersAtNight: true }),
    };
    // Through the driver: Mongoose's cursor costs more for each document than the rules do.
    return this.donors.collection.find<Donor>(filter, {
      sort: { keenness: -1 },
      hint: onlyAtNight ? BY_KEENNESS_AT_NIGHT : BY_KEENNESS,
      batchSize: Math.ceil(limit * READ_PER_WANTED),
    });
  }

  /** Stores a profile's facts, unless newer ones are there. Not for use in a transaction. */
  async learn({ uid, ...given }: DonorFacts): Promise<void> {
    const { anchor, secondPlace, askHours } = given;
    const facts = {
      ...given,
      anchors: [...new Set([anchor, secondPlace?.anchor])].filter((it) => typeof it === 'string'),
      ...(askHours && { answersAtNight: takesInNight(askHours) }),
    };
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
    if (isGuest(uid)) return this.guests.contactOf(uid);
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

  async setPledge(
    kind: 'pledgedTo' | 'shelfPledge',
    uids: string[],
    rid: string | null,
  ): Promise<void> {
    if (uids.length > 0) await this.donors.updateMany({ _id: uids }, { [kind]: rid });
  }

  /** Their deferrals alone. Some may be over. */
  findDeferredBy(centreId: string): Promise<Pick<Donor, '_id' | 'deferrals'>[]> {
    return this.donors.find({ 'deferrals.centre.id': centreId }, 'deferrals').lean();
  }

  findWithDeferral(id: string): Promise<Donor | null> {
    return this.donors.findOne({ 'deferrals.id': id }).lean();
  }

  async setAskedUntil(uids: string[], askedUntil: Date | null): Promise<void> {
    if (uids.length > 0) await this.donors.updateMany({ _id: uids }, { askedUntil });
  }

  /** Never shortens a pause that is already running. */
  async keepQuiet(uid: string, until: Date): Promise<void> {
    await this.update(uid, { $max: { quietUntil: until } });
  }

  /** Counts an alert towards each donor's weekly cap. */
  async countAlert(uids: string[], subject: string, at: Date): Promise<void> {
    await this.donors.updateMany(
      { _id: uids },
      { $push: { alerts: { $each: [{ subject, at }], $slice: -ALERT_CAP.alerts } } },
    );
  }

  async uncountAlert(uid: string, subject: string): Promise<void> {
    await this.donors.updateOne({ _id: uid }, { $pull: { alerts: { subject } } });
  }
}
