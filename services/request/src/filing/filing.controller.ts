import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { RequestPresenter } from '../requests/request.presenter.js';
import { AmendmentsService } from './amendments.service.js';
import { ClosingService } from './closing.service.js';
import { SubmissionsService } from './submissions.service.js';

@Controller()
export class FilingController {
  constructor(
    private readonly submissions: SubmissionsService,
    private readonly amendments: AmendmentsService,
    private readonly closingService: ClosingService,
    private readonly presenter: RequestPresenter,
  ) {}

  @Handles('requestBlood')
  submit(incoming: Incoming<'requestBlood'>): Answer<'requestBlood'> {
    return this.submissions.submit(incoming);
  }

  @Handles('fileRequest')
  async file(incoming: Incoming<'fileRequest'>): Answer<'fileRequest'> {
    return this.presenter.forManager(await this.submissions.file(incoming));
  }

  @Handles('vouchForRequest')
  async vouch(incoming: Incoming<'vouchForRequest'>): Answer<'vouchForRequest'> {
    return this.presenter.forManager(await this.amendments.vouch(incoming));
  }

  @Handles('addNeed')
  async addNeed(incoming: Incoming<'addNeed'>): Answer<'addNeed'> {
    return this.presenter.forManager(await this.submissions.addNeed(incoming));
  }

  @Handles('amendRequest')
  async amend(incoming: Incoming<'amendRequest'>): Answer<'amendRequest'> {
    return this.presenter.forManager(await this.amendments.amend(incoming));
  }

  @Handles('cancelRequest')
  async cancel(incoming: Incoming<'cancelRequest'>): Answer<'cancelRequest'> {
    return this.presenter.forManager(await this.closingService.close(incoming));
  }
}
