import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { AttendanceService } from './attendance.service.js';
import { CampPresenter } from './camp.presenter.js';
import { CampsService } from './camps.service.js';
import { VolunteersService } from './volunteers.service.js';

@Controller()
export class CampsController {
  constructor(
    private readonly campsService: CampsService,
    private readonly campPresenter: CampPresenter,
    private readonly attendanceService: AttendanceService,
    private readonly volunteersService: VolunteersService,
  ) {}

  @Handles('listCamps')
  list({ input }: Incoming<'listCamps'>): Answer<'listCamps'> {
    return this.campPresenter.list(input);
  }

  @Handles('listMyCamps')
  mine(incoming: Incoming<'listMyCamps'>): Answer<'listMyCamps'> {
    return this.campPresenter.mine(incoming);
  }

  @Handles('getCamp')
  read({ actor, input }: Incoming<'getCamp'>): Answer<'getCamp'> {
    return this.campPresenter.for(actor, input.campId);
  }

  @Handles('amendCamp')
  async amend(incoming: Incoming<'amendCamp'>): Answer<'amendCamp'> {
    await this.campsService.amend(incoming);
    return this.campPresenter.for(incoming.actor, incoming.input.campId);
  }

  @Handles('cancelCamp')
  async cancel(incoming: Incoming<'cancelCamp'>): Answer<'cancelCamp'> {
    await this.campsService.cancel(incoming);
    return this.campPresenter.for(incoming.actor, incoming.input.campId);
  }

  @Handles('attendCamp')
  async attend({ actor, input: { campId } }: Incoming<'attendCamp'>): Answer<'attendCamp'> {
    await this.attendanceService.attend(campId, actor.uid);
    return this.campPresenter.for(actor, campId);
  }

  @Handles('skipCamp')
  async skip({ actor, input: { campId } }: Incoming<'skipCamp'>): Answer<'skipCamp'> {
    await this.attendanceService.skip(campId, actor.uid);
    return this.campPresenter.for(actor, campId);
  }

  @Handles('joinCamp')
  async join({ actor, input: { campId } }: Incoming<'joinCamp'>): Answer<'joinCamp'> {
    await this.volunteersService.join(campId, actor.uid);
    return this.campPresenter.for(actor, campId);
  }

  @Handles('leaveCamp')
  async leave({ actor, input: { campId } }: Incoming<'leaveCamp'>): Answer<'leaveCamp'> {
    await this.volunteersService.leave(campId, actor.uid);
    return this.campPresenter.for(actor, campId);
  }

  @Handles('describeCamp')
  async describe({ input }: Incoming<'describeCamp'>): Answer<'describeCamp'> {
    const camp = await this.campsService.get(input.campId);
    return {
      ...camp,
      ...this.campPresenter.of(camp),
      involved: await this.campsService.involvedIn(camp),
    };
  }
}
