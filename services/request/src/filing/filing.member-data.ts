import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Requester } from './requester.schema.js';

@Injectable()
export class FilingMemberData extends MemberData {
  constructor(@InjectModel(Requester.name) private readonly requesters: Model<Requester>) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return { allowances: await this.requesters.findById(uid, '-_id').lean() };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.requesters.deleteOne({ _id: uid });
  }
}
