import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { DecisionsService } from './decisions.service.js';

@Controller()
export class DecisionsController {
  constructor(private readonly decisionsService: DecisionsService) {}

  @Handles('approveOrganization')
  approveOrganization(incoming: Incoming<'approveOrganization'>): Answer<'approveOrganization'> {
    return this.decisionsService.approve('organization', incoming);
  }

  @Handles('rejectOrganization')
  rejectOrganization(incoming: Incoming<'rejectOrganization'>): Answer<'rejectOrganization'> {
    return this.decisionsService.reject('organization', incoming);
  }

  @Handles('approveCamp')
  approveCamp(incoming: Incoming<'approveCamp'>): Answer<'approveCamp'> {
    return this.decisionsService.approve('camp', incoming);
  }

  @Handles('rejectCamp')
  rejectCamp(incoming: Incoming<'rejectCamp'>): Answer<'rejectCamp'> {
    return this.decisionsService.reject('camp', incoming);
  }

  @Handles('approveVolunteer')
  approveVolunteer(incoming: Incoming<'approveVolunteer'>): Answer<'approveVolunteer'> {
    return this.decisionsService.approve('volunteer', incoming);
  }

  @Handles('rejectVolunteer')
  rejectVolunteer(incoming: Incoming<'rejectVolunteer'>): Answer<'rejectVolunteer'> {
    return this.decisionsService.reject('volunteer', incoming);
  }
}
