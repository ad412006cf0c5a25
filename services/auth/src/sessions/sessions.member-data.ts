import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Session } from './session.schema.js';
import { SessionsService } from './sessions.service.js';

@Injectable()
export class SessionsMemberData extends MemberData {
  constructor(
    @InjectModel(Session.name) private readonly sessionModel: Model<Session>,
    private readonly sessionsService: SessionsService,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return {
      devices: await this.sessionModel.find({ uid }, '-_id device createdAt expiresAt').lean(),
    };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.sessionsService.endAllOf(uid);
  }
}
