import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { FileStore } from '@veersetu/platform/files/file-store';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { RapidPass } from './rapidpass.schema.js';

@Injectable()
export class RapidPassMemberData extends MemberData {
  constructor(
    @InjectModel(RapidPass.name) private readonly passes: Model<RapidPass>,
    private readonly files: FileStore,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return { rapidPasses: await this.passes.find({ uid }, '-seenBy').lean() };
  }

  override documentIds({ uid }: DataSubject): Promise<string[]> {
    return this.passes.distinct('reportId', { uid });
  }

  async erase({ uid }: DataSubject): Promise<void> {
    for (const { _id, reportId } of await this.passes.find({ uid }).lean()) {
      await this.files.remove(reportId);
      await this.passes.deleteOne({ _id });
    }
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    await this.passes.updateMany({ uid: from }, { uid: into });
  }
}
