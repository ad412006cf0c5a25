import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Call } from './call.schema.js';
import { Switchboard } from './switchboard.schema.js';

@Injectable()
export class CallListMemberData extends MemberData {
  constructor(
    @InjectModel(Call.name) private readonly calls: Model<Call>,
    @InjectModel(Switchboard.name) private readonly switchboards: Model<Switchboard>,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return {
      helplineCalls: await this.calls.find({ donor: uid }, '-_id partnerId rid outcome at').lean(),
    };
  }

  async erase({ uid, phoneMark }: DataSubject): Promise<void> {
    await this.calls.deleteMany({ $or: [{ donor: uid }, ...(phoneMark ? [{ phoneMark }] : [])] });
    await this.switchboards.updateMany(
      {
        $or: [
          { 'shown.uid': uid },
          { 'reservations.volunteer': uid },
          ...(phoneMark ? [{ 'reservations.phoneMark': phoneMark }] : []),
        ],
      },
      { $pull: { shown: { uid }, reservations: { $or: [{ volunteer: uid }, { phoneMark }] } } },
    );
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    await this.calls.updateMany({ donor: from }, { donor: into });
  }
}
