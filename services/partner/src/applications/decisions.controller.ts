import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Decisions } from './decisions.js';

@Controller()
export class DecisionsController {
  constructor(private readonly decisions: Decisions) {}

  @Handles('approveOrganization')
  approveOrganization(incoming: Incoming<'approveOrganization'>): Answer<'approveOrganization'> {
    return this.decisions.approve('organization', incoming);
  }

  @Handles('rejectOrganization')
  rejectOrganization(incoming: Incoming<'rejectOrganization'>): Answer<'rejectOrganization'> {
    return this.decisions.reject('organization', incoming);
  }

  @Handles('approveCamp')
  approveCamp(incoming: Incoming<'approveCamp'>): Answer<'approveCamp'> {
    return this.decisions.approve('camp', incoming);
  }

  @Handles('rejectCamp')
  rejectCamp(incoming: Incoming<'rejectCamp'>): Answer<'rejectCamp'> {
    return this.decisions.reject('camp', incoming);
  }

  @Handles('approveVolunteer')
  approveVolunteer(incoming: Incoming<'approveVolunteer'>): Answer<'approveVolunteer'> {
    return this.decisions.approve('volunteer', incoming);
  }

  @Handles('rejectVolunteer')
  rejectVolunteer(incoming: Incoming<'rejectVolunteer'>): Answer<'rejectVolunteer'> {
    return this.decisions.reject('volunteer', incoming);
  }
}
