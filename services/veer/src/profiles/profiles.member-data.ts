import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { FileStore } from '@veersetu/platform/files/file-store';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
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
    const profile = await this.profileModel.findById(uid).lean();
    return {
      profile: profile && { ...profile, phone: this.profilesService.phoneOf(profile) },
      photos: await this.fileStore.exported([profile?.photoId ?? null]),
    };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.fileStore.remove((await this.profileModel.findById(uid).lean())?.photoId);
    await this.profileModel.deleteOne({ _id: uid });
  }
}
