import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Problem } from '@veersetu/platform/calls/problem';
import type { Model } from 'mongoose';
import { ApplicationsService } from '../applications/applications.service.js';
import { Camp } from './camp.schema.js';
import { CampsService } from './camps.service.js';
import type { CampRole } from './camp.policy.js';

@Injectable()
export class VolunteersService {
  constructor(
    @InjectModel(Camp.name) private readonly campModel: Model<Camp>,
    private readonly applicationsService: ApplicationsService,
    private readonly campsService: CampsService,
  ) {}

  join(campId: string, uid: string): Promise<void> {
    return this.campsService.change(campId, async (camp) => {
      const rid = await this.applicationsService.volunteerApprovalOf(uid);
      if (!rid) throw new Problem('FORBIDDEN', { message: 'Only approved volunteers can join.' });
      this.campsService.requireListed(camp);
      if (camp.volunteers.some((volunteer) => volunteer.uid === uid)) return;
      await this.campModel.updateOne({ _id: campId }, { $push: { volunteers: { uid, rid } } });
    });
  }

  async leave(campId: string, uid: string): Promise<void> {
    await this.campModel.updateOne({ _id: campId }, { $pull: { volunteers: { uid } } });
  }

  /** The organizer can reach each volunteer, and a volunteer only the organizer. */
  crewFor(role: CampRole, camp: Camp): Promise<{ name: string; phone: string }[]> {
    const rids = role === 'organizer' ? camp.volunteers.map(({ rid }) => rid) : [camp._id];
    return this.applicationsService.particularsOf(rids);
  }
}
