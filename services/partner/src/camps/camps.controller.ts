import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Attendees } from '../attendees/attendees.js';
import { CampViews } from './camp-views.js';
import { Camps } from './camps.js';
import { Volunteers } from './volunteers.js';

@Controller()
export class CampsController {
  constructor(
    private readonly camps: Camps,
    private readonly views: CampViews,
    private readonly attendees: Attendees,
    private readonly volunteers: Volunteers,
  ) {}

  @Handles('listCamps')
  list({ input }: Incoming<'listCamps'>): Answer<'listCamps'> {
    return this.views.list(input);
  }

  @Handles('listMyCamps')
  mine(incoming: Incoming<'listMyCamps'>): Answer<'listMyCamps'> {
    return this.views.mine(incoming);
  }

  @Handles('getCamp')
  read({ actor, input }: Incoming<'getCamp'>): Answer<'getCamp'> {
    return this.views.for(actor, input.campId);
  }

  @Handles('amendCamp')
  async amend(incoming: Incoming<'amendCamp'>): Answer<'amendCamp'> {
    await this.camps.amend(incoming);
    return this.views.for(incoming.actor, incoming.input.campId);
  }

  @Handles('cancelCamp')
  async cancel(incoming: Incoming<'cancelCamp'>): Answer<'cancelCamp'> {
    await this.camps.cancel(incoming);
    return this.views.for(incoming.actor, incoming.input.campId);
  }

  @Handles('attendCamp')
  async attend({ actor, input: { campId } }: Incoming<'attendCamp'>): Answer<'attendCamp'> {
    await this.attendees.expect(campId, actor.uid);
    return this.views.for(actor, campId);
  }

  @Handles('skipCamp')
  async skip({ actor, input: { campId } }: Incoming<'skipCamp'>): Answer<'skipCamp'> {
    await this.attendees.excuse(campId, actor.uid);
    return this.views.for(actor, campId);
  }

  @Handles('joinCamp')
  async join({ actor, input: { campId } }: Incoming<'joinCamp'>): Answer<'joinCamp'> {
    await this.volunteers.join(campId, actor.uid);
    return this.views.for(actor, campId);
  }

  @Handles('leaveCamp')
  async leave({ actor, input: { campId } }: Incoming<'leaveCamp'>): Answer<'leaveCamp'> {
    await this.volunteers.leave(campId, actor.uid);
    return this.views.for(actor, campId);
  }

  @Handles('describeCamp')
  async describe({ input }: Incoming<'describeCamp'>): Answer<'describeCamp'> {
    const camp = await this.camps.get(input.campId);
    return { ...camp, ...this.views.of(camp), involved: await this.camps.involvedIn(camp) };
  }
}
