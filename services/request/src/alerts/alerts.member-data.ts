import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Alert } from './alert.schema.js';

@Injectable()
export class AlertsMemberData extends MemberData {
  constructor(@InjectModel(Alert.name) private readonly alerts: Model<Alert>) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return { alerts: await this.alerts.find({ uid }, '-_id -uid').lean() };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.alerts.deleteMany({ uid });
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    const alertedAlready = await this.alerts.distinct('subject', { uid: into });
    await this.alerts.updateMany({ uid: from, subject: { $nin: alertedAlready } }, { uid: into });
  }
}
