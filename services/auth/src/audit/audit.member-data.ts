import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { AccountsService } from '../accounts/accounts.service.js';
import { AuditEntry } from './audit-entry.schema.js';
import { FormerAdministrator } from './former-administrator.schema.js';

/** The log outlives the account. It holds ids alone, and the usernames of administrators. */
@Injectable()
export class AuditMemberData extends MemberData {
  constructor(
    @InjectModel(AuditEntry.name) private readonly auditEntryModel: Model<AuditEntry>,
    @InjectModel(FormerAdministrator.name)
    private readonly formerAdministratorModel: Model<FormerAdministrator>,
    private readonly accountsService: AccountsService,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const about = { $or: [{ actor: uid }, { subject: uid }] };
    return { auditLog: await this.auditEntryModel.find(about, '-_id at action subject').lean() };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    const account = await this.accountsService.find(uid);
    if (account?.role !== 'ADMIN') return;
    await this.formerAdministratorModel.create({ _id: uid, username: account.userName });
  }
}
