import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { newId } from '@veersetu/platform/crypto/tokens';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { CaseNote } from './case-note.schema.js';
import { CasesService } from './cases.service.js';

/** Notes are about patients and belong to the organization, so they stay, under no name. */
@Injectable()
export class CasesMemberData extends MemberData {
  constructor(
    @InjectModel(CaseNote.name) private readonly noteModel: Model<CaseNote>,
    private readonly casesService: CasesService,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return {
      caseNotesWritten: await this.noteModel.find({ author: uid }, '-_id partnerId at').lean(),
    };
  }

  erase({ uid }: DataSubject): Promise<void> {
    return this.replace(uid, null);
  }

  override merge({ from, into }: JoinedAccounts): Promise<void> {
    return this.replace(from, into);
  }

  private async replace(uid: string, by: string | null): Promise<void> {
    await this.casesService.reassign({ caseOwner: uid }, by);
    await this.noteModel.updateMany({ author: uid }, { author: by });
    await this.noteModel.updateMany({ handedTo: uid }, { handedTo: by ?? newId() });
  }
}
