import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model, QueryFilter } from 'mongoose';
import { StaffInvitation } from './staff-invitation.schema.js';

function about({ uid, mark, phoneMark }: DataSubject): QueryFilter<StaffInvitation> {
  return { $or: [{ acceptedBy: uid }, { mark: [mark ?? [], phoneMark ?? []].flat() }] };
}

@Injectable()
export class StaffMemberData extends MemberData {
  constructor(
    @InjectModel(StaffInvitation.name) private readonly invitationModel: Model<StaffInvitation>,
  ) {
    super();
  }

  async export(member: DataSubject): Promise<Record<string, unknown>> {
    return {
      staffInvitations: await this.invitationModel
        .find(about(member), '-_id partnerId expiresAt')
        .lean(),
    };
  }

  async erase(member: DataSubject): Promise<void> {
    await this.invitationModel.deleteMany(about(member));
  }
}
