import { Controller } from '@nestjs/common';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { standingOf } from '../requests/request.policy.js';
import { RequestPresenter } from '../requests/request.presenter.js';
import { changedSince, FOR_PATIENTS } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';

@Controller()
export class IntegratorsController {
  constructor(
    private readonly requestsRepository: RequestsRepository,

    private readonly partners: KnownPartnersService,
    private readonly presenter: RequestPresenter,
  ) {}

  @Handles('listCentreRequests')
  async atCentre({ actor, input }: Incoming<'listCentreRequests'>): Answer<'listCentreRequests'> {
    const partner = await this.partners.checkStaff(actor, input.partnerId);
    if (!partner.centreId || actor.key?.test) return { items: [], total: 0 };
    const { status, since } = input;
    const filter = {
      ...FOR_PATIENTS,
      centreId: partner.centreId,
      test: false,
      ...(status && { status }),
      ...changedSince(since),
    };
    return this.requestsRepository.page(filter, { createdAt: -1 }, input, (request) =>
      this.presenter.forManager(request, standingOf(partner, request)),
    );
  }
}
