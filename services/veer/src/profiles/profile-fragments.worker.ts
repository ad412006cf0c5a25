import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { FragmentsWorker } from '@veersetu/platform/mongo/fragments.worker';
import type { Model } from 'mongoose';
import { Profile } from './profile.schema.js';

@Injectable()
export class ProfileFragmentsWorker extends FragmentsWorker<Profile> {
  constructor(@InjectModel(Profile.name) profileModel: Model<Profile>) {
    super(profileModel, ['name']);
  }
}
