import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { findPage } from '@veersetu/platform/mongo/models';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Session } from './session.schema.js';
import { SessionsService } from './sessions.service.js';

@Controller()
export class DevicesController {
  constructor(
    @InjectModel(Session.name) private readonly sessionModel: Model<Session>,
    private readonly sessionsService: SessionsService,
    private readonly clock: Clock,
  ) {}

  @Handles('listMyDevices')
  list({ actor, input }: Incoming<'listMyDevices'>): Answer<'listMyDevices'> {
    const filter = { uid: actor.uid, expiresAt: { $gt: this.clock.now() } };
    return findPage(this.sessionModel, { filter, sort: { createdAt: -1 } }, input, (session) => ({
      id: session._id,
      name: session.device ?? null,
      signedInAt: session.createdAt.toISOString(),
      current: session._id === actor.credentialId,
    }));
  }

  @Handles('signOutDevice')
  async signOut({ actor, input }: Incoming<'signOutDevice'>): Answer<'signOutDevice'> {
    const { _id } = found(await this.sessionModel.exists({ _id: input.id, uid: actor.uid }));
    await this.sessionsService.end([_id]);
    return {};
  }

  @Handles('signOutOtherDevices')
  async signOutOthers({ actor }: Incoming<'signOutOtherDevices'>): Answer<'signOutOtherDevices'> {
    await this.sessionsService.endOthersOf(actor);
    return {};
  }
}
