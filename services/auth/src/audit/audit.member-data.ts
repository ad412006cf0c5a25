import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { AuditEntry } from './audit-entry.schema.js';

/** The log outlives the account, since it holds ids alone. */
@Injectable()
export class AuditMemberData extends MemberData {
  constructor(@InjectModel(AuditEntry.name) private readonly auditEntryModel: Model<AuditEntry>) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const about = { $or: [{ actor: uid }, { subject: uid }] };
    return { auditLog: await this.auditEntryModel.find(about, '-_id at action subject').lean() };
  }

  erase(): Promise<void> {
    return Promise.resolve();
  }
}
