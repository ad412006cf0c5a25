import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { FileStore } from '@veersetu/platform/files/file-store';
import type { Model } from 'mongoose';
import { Profile } from '../profiles/profile.schema.js';
import { Profiles } from '../profiles/profiles.js';

@Controller()
export class PrivacyController {
  constructor(
    @InjectModel(Profile.name) private readonly model: Model<Profile>,
    private readonly profiles: Profiles,
    private readonly files: FileStore,
  ) {}

  @Handles('veerExportMember')
  async export({ input }: Incoming<'veerExportMember'>): Answer<'veerExportMember'> {
    const profile = await this.model.findById(input.uid).lean();
    return {
      profile: profile && { ...profile, phone: this.profiles.phoneOf(profile) },
      photos: await this.files.exported([profile?.photoId ?? null]),
    };
  }

  @OnEvent('account.erased')
  async erase({ data: { uid } }: Event<'account.erased'>): Promise<void> {
    await this.files.remove((await this.model.findById(uid).lean())?.photoId);
    await this.model.deleteOne({ _id: uid });
  }
}
