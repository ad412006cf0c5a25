import { Controller } from '@nestjs/common';
import { Handles, type Incoming, type Answer } from '@veersetu/platform/calls/handles';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { ApplicationsService } from '../applications/applications.service.js';
import { PartnersService } from '../partners/partners.service.js';
import { ApplicationPresenter } from './application.presenter.js';

/** Reads applications together with what came of them. */
@Controller()
export class ApplicationStatusController {
  constructor(
    private readonly applicationsService: ApplicationsService,
    private readonly partnersService: PartnersService,
    private readonly applicationPresenter: ApplicationPresenter,
    private readonly serviceClient: ServiceClient,
  ) {}

  @Handles('listMyApplications')
  async mine({ actor, input }: Incoming<'listMyApplications'>): Answer<'listMyApplications'> {
    return this.applicationPresenter.page(
      await this.applicationsService.list({ applicant: actor.uid }, input),
    );
  }

  @Handles('listApplications')
  async list({ input }: Incoming<'listApplications'>): Answer<'listApplications'> {
    const { limit, offset, ...filter } = input;
    return this.applicationPresenter.page(
      await this.applicationsService.list(filter, { limit, offset }),
    );
  }

  @Handles('getApplication')
  async read({ input }: Incoming<'getApplication'>): Answer<'getApplication'> {
    const stored = await this.applicationsService.get(input.rid);
    const application = await this.applicationPresenter.one(stored);
    const { applicant: uid, kind } = application;
    const account = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    const partner = kind === 'camp' ? await this.partnersService.hostOf(stored) : null;
    const warnings = await this.applicationPresenter.warningsOn(application, partner);
    return {
      ...application,
      warnings,
      account: account && { ...account, email: account.email ?? '' },
      partnerName: partner?.name ?? null,
    };
  }

  @Handles('describeApplication')
  async describe({ input }: Incoming<'describeApplication'>): Answer<'describeApplication'> {
    return this.applicationPresenter.one(await this.applicationsService.get(input.rid));
  }
}
