import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Camp } from './camp.schema.js';
import { CampsService } from './camps.service.js';

@Injectable()
export class CampsMemberData extends MemberData {
  constructor(
    @InjectModel(Camp.name) private readonly campModel: Model<Camp>,
    private readonly campsService: CampsService,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return {
      campsOrganized: await this.campModel.find({ organizer: uid }, '-volunteers -staff').lean(),
      campsVolunteered: await this.campModel
        .find({ 'volunteers.uid': uid }, 'day address city')
        .lean(),
    };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.campModel.updateMany({ 'volunteers.uid': uid }, { $pull: { volunteers: { uid } } });
    for (const campId of await this.campModel.distinct('_id', { organizer: uid })) {
      await this.campsService.abandon(campId);
    }
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    await this.campModel.updateMany({ organizer: from }, { organizer: into });
    await this.campModel.updateMany(
      { $and: [{ 'volunteers.uid': from }, { 'volunteers.uid': { $ne: into } }] },
      { $set: { 'volunteers.$[moved].uid': into } },
      { arrayFilters: [{ 'moved.uid': from }] },
    );
  }
}
