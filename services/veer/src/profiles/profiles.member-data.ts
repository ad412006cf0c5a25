import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { FileStore } from '@veersetu/platform/files/file-store';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Profile } from './profile.schema.js';
import { ProfilesService } from './profiles.service.js';

@Injectable()
export class ProfilesMemberData extends MemberData {
  constructor(
    @InjectModel(Profile.name) private readonly profileModel: Model<Profile>,
    private readonly profilesService: ProfilesService,
    private readonly fileStore: FileStore,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const profile = await this.profileModel.findById(uid, '-phoneStart -phoneMark').lean();
    return {
      profile: profile && { ...profile, phone: this.profilesService.phoneOf(profile) },
      photos: await this.fileStore.exported([profile?.photoId ?? null]),
    };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.fileStore.remove((await this.profileModel.findById(uid).lean())?.photoId);
    await this.profileModel.deleteOne({ _id: uid });
  }

  /** What the lasting profile has stays, and the other fills its gaps. */
  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    const other = await this.profileModel.findById(from).lean();
    if (!other) return;
    await this.profilesService
      .change(into, (profile) => ({
        name: profile.name ?? other.name,
        birthDay: profile.birthDay ?? other.birthDay,
        sex: profile.sex ?? other.sex,
        about: profile.about ?? other.about,
        askHours: profile.askHours ?? other.askHours,
        secondPlace: profile.secondPlace ?? other.secondPlace,
        ...(!profile.pincode && { pincode: other.pincode, city: other.city }),
        ...((!profile.bloodGroup || (other.bloodGroupVerified && !profile.bloodGroupVerified)) && {
          bloodGroup: other.bloodGroup,
          bloodGroupVerified: other.bloodGroupVerified,
          bombay: other.bombay,
        }),
      }))
      .catch(notFoundAsNull);
  }
}
