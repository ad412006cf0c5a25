import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { OnEvent } from '@veersetu/platform/events/on-event';
import type { Model } from 'mongoose';
import { CarersService } from './carers.service.js';
import { CirclePresenter } from './circle.presenter.js';
import { Circle } from './circle.schema.js';
import { CirclesService } from './circles.service.js';
import { MembershipsService } from './memberships.service.js';

@Controller()
export class CirclesController {
  constructor(
    @InjectModel(Circle.name) private readonly model: Model<Circle>,
    private readonly circles: CirclesService,
    private readonly carers: CarersService,
    private readonly memberships: MembershipsService,
    private readonly presenter: CirclePresenter,
  ) {}

  @OnEvent('circle.stirred')
  async stirred({ data }: Event<'circle.stirred'>): Promise<void> {
    await this.circles.change(data.circleId).catch(notFoundAsNull);
  }

  @OnEvent('profile.changed')
  followName({ data }: Event<'profile.changed'>): Promise<void> {
    return this.memberships.followName(data.uid);
  }

  @Handles('createCircle')
  async create(incoming: Incoming<'createCircle'>): Answer<'createCircle'> {
    return this.presenter.of(await this.carers.start(incoming), incoming.actor.uid);
  }

  @Handles('amendCircle')
  async amend(incoming: Incoming<'amendCircle'>): Answer<'amendCircle'> {
    return this.presenter.of(await this.carers.amend(incoming), incoming.actor.uid);
  }

  @Handles('closeCircle')
  async close(incoming: Incoming<'closeCircle'>): Answer<'closeCircle'> {
    return this.presenter.of(await this.carers.close(incoming), incoming.actor.uid);
  }

  @Handles('joinCircle')
  async join(incoming: Incoming<'joinCircle'>): Answer<'joinCircle'> {
    return this.presenter.of(await this.memberships.join(incoming), incoming.actor.uid);
  }

  @Handles('leaveCircle')
  async leave({ actor: { uid }, input }: Incoming<'leaveCircle'>): Answer<'leaveCircle'> {
    return this.presenter.of(await this.memberships.leave(input.circleId, uid), uid);
  }

  @Handles('removeCircleMember')
  async remove(incoming: Incoming<'removeCircleMember'>): Answer<'removeCircleMember'> {
    return this.presenter.of(await this.memberships.remove(incoming), incoming.actor.uid);
  }

  @Handles('listMyCircles')
  async list({ actor: { uid } }: Incoming<'listMyCircles'>): Answer<'listMyCircles'> {
    const mine = await this.model
      .find({ closedAt: null, $or: [{ carer: uid }, { 'members.uid': uid }] })
      .sort({ nextOn: 1 });
    const items = await Promise.all(
      mine.map((circle) => this.presenter.of(circle.toObject(), uid)),
    );
    return { items, total: items.length };
  }

  @Handles('getCircle')
  async get({ actor, input }: Incoming<'getCircle'>): Answer<'getCircle'> {
    return this.presenter.of(await this.circles.get(input.circleId), actor?.uid);
  }

  @Handles('describeCircle')
  async describe({ input }: Incoming<'describeCircle'>): Answer<'describeCircle'> {
    return this.presenter.of(await this.circles.get(input.circleId), input.uid);
  }
}
