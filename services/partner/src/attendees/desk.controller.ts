import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { isDeskOpen } from '@veersetu/domain/camps/camps';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Camps } from '../camps/camps.js';
import { requireRole } from '../camps/roles.js';
import { Volunteers } from '../camps/volunteers.js';
import { Attendee } from './attendee.schema.js';
import { Desk } from './desk.js';

@Controller()
export class DeskController {
  constructor(
    @InjectModel(Attendee.name) private readonly attendees: Model<Attendee>,
    private readonly desk: Desk,
    private readonly camps: Camps,
    private readonly volunteers: Volunteers,
    private readonly clock: Clock,
  ) {}

  @Handles('getCampDesk')
  async read({ actor, input: { campId } }: Incoming<'getCampDesk'>): Answer<'getCampDesk'> {
    const camp = await this.camps.get(campId);
    const crew = await this.volunteers.crewFor(requireRole(camp, actor, 'volunteer'), camp);
    const counts = { coming: 0, checkedIn: 0, donated: 0, revoked: 0 };
    for (const { status } of await this.attendees.find({ campId }, 'status -_id').lean()) {
      counts[status] += 1;
    }
    return { open: isDeskOpen(camp, this.clock.today()), counts, crew };
  }

  @Handles('listAttendees')
  list(incoming: Incoming<'listAttendees'>): Answer<'listAttendees'> {
    return this.desk.list(incoming);
  }

  @Handles('addWalkIn')
  addWalkIn(incoming: Incoming<'addWalkIn'>): Answer<'addWalkIn'> {
    return this.desk.addWalkIn(incoming);
  }

  @Handles('checkIn')
  checkIn(incoming: Incoming<'checkIn'>): Answer<'checkIn'> {
    return this.desk.checkIn(incoming);
  }

  @Handles('undoCheckIn')
  async undoCheckIn(incoming: Incoming<'undoCheckIn'>): Answer<'undoCheckIn'> {
    await this.desk.undoCheckIn(incoming);
    return {};
  }

  @Handles('confirmCampDonation')
  confirm(incoming: Incoming<'confirmCampDonation'>): Answer<'confirmCampDonation'> {
    return this.desk.confirm(incoming);
  }
}
