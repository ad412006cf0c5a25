import { Injectable } from '@nestjs/common';
import { Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService } from '../attendees/attendees.service.js';
import { CampsService } from './camps.service.js';

/** A member says beforehand whether they will come. */
@Injectable()
export class AttendanceService {
  constructor(
    private readonly campsService: CampsService,
    private readonly attendeesService: AttendeesService,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly serviceClient: ServiceClient,
  ) {}

  async attend(campId: string, uid: string): Promise<void> {
    const { name, phone, facts } = await this.serviceClient.call('describeMember', { uid });
    await this.campsService.change(campId, async (camp) => {
      this.campsService.requireListed(camp);
      if (!facts.complete || !name) throw new Problem('PROFILE_NEEDED');
      const person = { name, phone, email: null, bloodGroup: facts.bloodGroup };
      await this.attendeesService.addExpected(campId, uid, person);
    });
  }

  skip(campId: string, uid: string): Promise<void> {
    return this.attendeesRepository.deleteExpected(campId, uid);
  }
}
