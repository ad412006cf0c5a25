import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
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

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    const last = (await this.requesters.findById(from).lean())?.last;
    const own = (await this.requesters.findById(into).lean())?.last;
    if (!last || (own && own.at > last.at)) return;
    await this.requesters.updateOne({ _id: into }, { last }, { upsert: true });
  }
}
