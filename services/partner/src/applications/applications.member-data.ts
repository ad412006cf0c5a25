import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Application } from './application.schema.js';

@Injectable()
export class ApplicationsMemberData extends MemberData {
  constructor(
    @InjectModel(Application.name) private readonly applicationModel: Model<Application>,
    private readonly keyring: Keyring,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const applications = await this.applicationModel
      .find({ applicant: uid }, '-fingerprint -decidedBy')
      .lean();
    return {
      applications: applications.map((it) => ({
        ...it,
        particulars: this.keyring.open(it.particulars),
      })),
    };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.applicationModel.deleteMany({ applicant: uid });
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    await this.applicationModel.updateMany({ applicant: from }, { applicant: into });
  }
}
