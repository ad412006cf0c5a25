import { Controller } from '@nestjs/common';
import { PHOTO_FOLDER } from '@veersetu/contracts/placeholders';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { ApplicationsService } from '../applications/applications.service.js';
import { confirmedIn, ownersIn, staffOf, viewOf } from './partner.schema.js';
import { PartnersService } from './partners.service.js';

@Controller()
export class PartnersController {
  constructor(
    private readonly partnersService: PartnersService,
    private readonly applicationsService: ApplicationsService,
    private readonly serviceClient: ServiceClient,
  ) {}

  @Handles('verifyOrganization')
  async verify({ input: { vid } }: Incoming<'verifyOrganization'>): Answer<'verifyOrganization'> {
    const partner = await this.partnersService.findByVid(vid);
    if (!partner) return { code: 'PARTNER_UNKNOWN' };
    if (!partner.active) return { code: 'PARTNER_SUSPENDED' };
    const [particulars] = await this.applicationsService.particularsOf([partner._id]);
    const organization = found(particulars?.organization);
    const card = await this.serviceClient
      .call('getPublicCard', { uid: partner.owner })
      .catch(notFoundAsNull);
    const details = {
      UserName: card?.UserName ?? '',
      UserProfile: card?.UserProfile ?? PHOTO_FOLDER,
      OrgName: partner.name,
      OrgSAN: organization.registration,
      OrgRegDate: organization.registeredOn,
      OrgType: organization.type,
      OrgEmail: organization.email,
    };
    return { code: 'FOUND', details };
  }

  @Handles('listPartners')
  list({ input }: Incoming<'listPartners'>): Answer<'listPartners'> {
    return this.partnersService.list(input);
  }

  @Handles('suspendPartner')
  async suspend({ actor, input }: Incoming<'suspendPartner'>): Answer<'suspendPartner'> {
    return viewOf(await this.partnersService.setActive(actor, input.partnerId, false));
  }

  @Handles('restorePartner')
  async restore({ actor, input }: Incoming<'restorePartner'>): Answer<'restorePartner'> {
    return viewOf(await this.partnersService.setActive(actor, input.partnerId, true));
  }

  @Handles('linkPartner')
  async link({ actor, input }: Incoming<'linkPartner'>): Answer<'linkPartner'> {
    return viewOf(await this.partnersService.link(actor, input.partnerId, input.centreId));
  }

  @Handles('setTakesRequests')
  async setTakesRequests({
    actor,
    input,
  }: Incoming<'setTakesRequests'>): Answer<'setTakesRequests'> {
    await this.partnersService.setTakesRequests(actor, input.partnerId, input.takesRequests);
    return {};
  }

  @Handles('listHelplines')
  async helplines({ input }: Incoming<'listHelplines'>): Answer<'listHelplines'> {
    return { items: (await this.partnersService.helplinesNear(input.pinCode)).map(viewOf) };
  }

  @Handles('describePartner')
  async describe({ input: { partnerId } }: Incoming<'describePartner'>): Answer<'describePartner'> {
    const partner = await this.partnersService.get(partnerId);
    const staff = staffOf(partner);
    return {
      ...partner,
      partnerId,
      takesRequests: partner.takesRequests === true,
      owners: ownersIn(staff),
      staff: confirmedIn(staff),
    };
  }
}
