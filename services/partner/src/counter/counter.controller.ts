import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { CheckInService } from '../check-in/check-in.service.js';
import { WalkInsService } from '../check-in/walk-ins.service.js';
import { CounterService } from './counter.service.js';

@Controller()
export class CounterController {
  constructor(
    private readonly counterService: CounterService,
    private readonly checkInService: CheckInService,
    private readonly walkInsService: WalkInsService,
  ) {}

  @Handles('getCounter')
  list(incoming: Incoming<'getCounter'>): Answer<'getCounter'> {
    return this.counterService.list(incoming);
  }

  @Handles('addCounterWalkIn')
  add(incoming: Incoming<'addCounterWalkIn'>): Answer<'addCounterWalkIn'> {
    return this.counterService.addWalkIn(incoming);
  }

  @Handles('editCounterWalkIn')
  edit(incoming: Incoming<'editCounterWalkIn'>): Answer<'editCounterWalkIn'> {
    return this.counterService.withWalkIn(incoming, (call) => this.walkInsService.edit(call));
  }

  @Handles('checkInCounterWalkIn')
  checkIn(incoming: Incoming<'checkInCounterWalkIn'>): Answer<'checkInCounterWalkIn'> {
    return this.counterService.withWalkIn(incoming, (call) => this.checkInService.checkIn(call));
  }

  @Handles('undoCounterWalkIn')
  async undo(incoming: Incoming<'undoCounterWalkIn'>): Answer<'undoCounterWalkIn'> {
    await this.counterService.withWalkIn(incoming, async (call) => {
      await this.checkInService.undoCheckIn(call);
      return call.input;
    });
    return {};
  }

  @Handles('confirmCounterWalkIn')
  confirm(incoming: Incoming<'confirmCounterWalkIn'>): Answer<'confirmCounterWalkIn'> {
    return this.counterService.confirm(incoming);
  }

  @Handles('turnAwayCounterWalkIn')
  turnAway(incoming: Incoming<'turnAwayCounterWalkIn'>): Answer<'turnAwayCounterWalkIn'> {
    return this.counterService.turnAway(incoming);
  }
}
