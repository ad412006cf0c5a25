import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import type { DonorFacts } from '@veersetu/contracts/calls/profiles';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { found } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { fragmentsOf } from '@veersetu/platform/mongo/containing';
import { isBombay, isComplete, Profile } from './profile.schema.js';

/** A field that is undefined stays as it is. */
export type ProfileChanges = Partial<Omit<Profile, '_id' | 'version'>>;

@Injectable()
export class ProfilesService {
  constructor(
    @InjectModel(Profile.name) private readonly profileModel: Model<Profile>,
    private readonly placeDirectory: PlaceDirectory,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  /** A profile is made on first use, so it never lags behind the sign-up. */
  async of(uid: string): Promise<Profile> {
    const stored = await this.profileModel.findById(uid).lean();
    if (stored) return stored;
    const { bloodGroup, phone } = await this.serviceClient.call('getAccount', { uid });
    return this.profileModel
      .findByIdAndUpdate(
        uid,
        {
          $setOnInsert: {
            bloodGroup,
            fragments: [],
            phone: phone && this.keyring.seal(phone),
            phoneMark: phone && this.signer.fingerprint(phone),
          },
        },
        { upsert: true, returnDocument: 'after' },
      )
      .orFail()
      .lean();
  }

  findByIds(uids: string[]): Promise<Profile[]> {
    return this.profileModel.find({ _id: uids }).lean();
  }

  /** `decide` sees the profile as it is within the transaction, and may refuse by throwing. */
  async change(uid: string, decide: (profile: Profile) => ProfileChanges): Promise<Profile> {
    await this.of(uid);
    return this.transactions.run(async () => {
      const profile = found(await this.profileModel.findById(uid));
      const changes = Object.entries<unknown>(decide(profile)).filter(([, it]) => it !== undefined);
      const phoneChanged = changes.some(([name]) => name === 'phone');
      profile.set({
        ...(phoneChanged && { phoneStart: null }),
        ...Object.fromEntries(changes),
        version: profile.version + 1,
      });
      await profile
        .set({ phoneMark: this.phoneMarkOf(profile), fragments: fragmentsOf(profile.name) })
        .save();
      await this.outbox.add('profile.changed', uid, this.factsOf(profile));
      return profile.toObject();
    });
  }

  async addGenerated(generated: Parsed<'addGeneratedProfiles'>['profiles']): Promise<void> {
    await this.transactions.run(async () => {
      const present = await this.profileModel.distinct('_id', {
        _id: generated.map(({ uid }) => uid),
      });
      const added = await this.profileModel.insertMany(
        generated
          .filter(({ uid }) => !present.includes(uid))
          .map(({ uid, phone, ...fields }) => ({
            ...fields,
            _id: uid,
            version: 1,
            fragments: fragmentsOf(fields.name),
            phone: this.keyring.seal(phone),
            phoneMark: this.signer.fingerprint(phone),
          })),
      );
      await this.outbox.addMany(
        'profile.changed',
        added.map((profile) => ({ key: profile._id, data: this.factsOf(profile) })),
      );
    });
  }

  findByPhones(phones: string[]): Promise<Profile[]> {
    return this.profileModel
      .find({ phoneMark: phones.map((phone) => this.signer.fingerprint(phone)) })
      .lean();
  }

  phoneMarkOf(profile: Profile): string | null {
    const phone = this.phoneOf(profile);
    return phone && this.signer.fingerprint(phone);
  }

  phoneOf({ phone }: Profile): string | null {
    return phone && this.keyring.open(phone);
  }

  factsOf(profile: Profile): DonorFacts {
    return {
      uid: profile._id,
      version: profile.version,
      complete: isComplete(profile),
      bloodGroup: profile.bloodGroup,
      bombay: isBombay(profile),
      birthDay: profile.birthDay,
      sex: profile.sex,
      anchor: profile.pincode && this.placeDirectory.anchor(profile.pincode, profile.city ?? ''),
      alertsOn: profile.alertsOn,
      pausedUntil: profile.pausedUntil,
      maxDistanceKm: profile.maxDistanceKm,
      helplinesMayRing: profile.helplinesMayRing,
      askHours: profile.askHours ?? null,
      secondPlace: this.secondPlaceOf(profile),
    };
  }

  private secondPlaceOf({ secondPlace }: Profile): DonorFacts['secondPlace'] {
    if (!secondPlace) return null;
    const { pincode, ...hours } = secondPlace;
    return { ...hours, anchor: this.placeDirectory.anchor(pincode, '') };
  }
}
