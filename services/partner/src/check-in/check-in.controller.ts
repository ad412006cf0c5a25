import { Controller } from '@nestjs/common';
import { isDeskOpen } from '@veersetu/domain/camps/camps';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Clock } from '@veersetu/platform/time/clock';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { requireRole } from '../camps/camp.policy.js';
import { CampsService } from '../camps/camps.service.js';
import { VolunteersService } from '../camps/volunteers.service.js';
import { CheckInService } from './check-in.service.js';
import { WalkInsService } from './walk-ins.service.js';

@Controller()
export class CheckInController {
  constructor(
    private readonly attendeesRepository: AttendeesRepository,
    private readonly checkInService: CheckInService,
    private readonly walkInsService: WalkInsService,
    private readonly campsService: CampsService,
    private readonly volunteersService: VolunteersService,
    private readonly clock: Clock,
  ) {}

  @Handles('getCampDesk')
  async read({ actor, input: { campId } }: Incoming<'getCampDesk'>): Answer<'getCampDesk'> {
    const camp = await this.campsService.get(campId);
    const crew = await this.volunteersService.crewFor(requireRole(camp, actor, 'volunteer'), camp);
    const counts = await this.attendeesRepository.countByStatus(campId);
    return { open: isDeskOpen(camp, this.clock.today()), counts, crew };
  }

  @Handles('listAttendees')
  list(incoming: Incoming<'listAttendees'>): Answer<'listAttendees'> {
    return this.checkInService.list(incoming);
  }

  @Handles('addWalkIn')
  async addWalkIn({ actor, input }: Incoming<'addWalkIn'>): Answer<'addWalkIn'> {
    const named = await this.walkInsService.identify(input);
    return this.walkInsService.add(actor, input, named, input.anotherPerson);
  }

  @Handles('editAttendee')
  edit(incoming: Incoming<'editAttendee'>): Answer<'editAttendee'> {
    return this.walkInsService.edit(incoming);
  }

  @Handles('checkIn')
  checkIn(incoming: Incoming<'checkIn'>): Answer<'checkIn'> {
    return this.checkInService.checkIn(incoming);
  }

  @Handles('undoCheckIn')
  async undoCheckIn(incoming: Incoming<'undoCheckIn'>): Answer<'undoCheckIn'> {
    await this.checkInService.undoCheckIn(incoming);
    return {};
  }

  @Handles('confirmCampDonation')
  confirm(incoming: Incoming<'confirmCampDonation'>): Answer<'confirmCampDonation'> {
    return this.checkInService.confirm(incoming);
  }
}
