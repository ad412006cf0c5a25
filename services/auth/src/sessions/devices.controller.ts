import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { findPage } from '@veersetu/platform/mongo/models';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Session } from './session.schema.js';
import { Sessions } from './sessions.js';

@Controller()
export class DevicesController {
  constructor(
    @InjectModel(Session.name) private readonly model: Model<Session>,
    private readonly sessions: Sessions,
    private readonly clock: Clock,
  ) {}

  @Handles('listMyDevices')
  list({ actor, input }: Incoming<'listMyDevices'>): Answer<'listMyDevices'> {
    const filter = { uid: actor.uid, expiresAt: { $gt: this.clock.now() } };
    return findPage(this.model, { filter, sort: { createdAt: -1 } }, input, (session) => ({
      id: session._id,
      name: session.device ?? null,
      signedInAt: session.createdAt.toISOString(),
      current: session._id === actor.credentialId,
    }));
  }

  @Handles('signOutDevice')
  async signOut({ actor, input }: Incoming<'signOutDevice'>): Answer<'signOutDevice'> {
    const { _id } = found(await this.model.exists({ _id: input.id, uid: actor.uid }));
    await this.sessions.end([_id]);
    return {};
  }

  @Handles('signOutOtherDevices')
  async signOutOthers({ actor }: Incoming<'signOutOtherDevices'>): Answer<'signOutOtherDevices'> {
    await this.sessions.endOthersOf(actor);
    return {};
  }
}
