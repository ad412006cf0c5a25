import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { PHOTO_FOLDER } from '@veersetu/contracts/placeholders';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { found, notFoundAsNull } from '@veersetu/platform/calls/problem';
import { findPage } from '@veersetu/platform/mongo/models';
import type { Model } from 'mongoose';
import { Applications } from '../applications/applications.js';
import { Partner, viewOf } from './partner.schema.js';
import { Partners } from './partners.js';

@Controller()
export class PartnersController {
  constructor(
    @InjectModel(Partner.name) private readonly model: Model<Partner>,
    private readonly partners: Partners,
    private readonly applications: Applications,
    private readonly serviceClient: ServiceClient,
  ) {}

  @Handles('verifyOrganization')
  async verify({ input: { vid } }: Incoming<'verifyOrganization'>): Answer<'verifyOrganization'> {
    const partner = await this.model.findOne({ vid }).lean();
    if (!partner) return { code: 'PARTNER_UNKNOWN' };
    if (!partner.active) return { code: 'PARTNER_SUSPENDED' };
    const organization = found((await this.applications.get(partner._id)).organization);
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
    const { limit, offset, ...filter } = input;
    return findPage(this.model, { filter, sort: { approvedAt: -1 } }, { limit, offset }, viewOf);
  }

  @Handles('suspendPartner')
  async suspend({ actor, input }: Incoming<'suspendPartner'>): Answer<'suspendPartner'> {
    return viewOf(await this.partners.setActive(actor, input.partnerId, false));
  }

  @Handles('restorePartner')
  async restore({ actor, input }: Incoming<'restorePartner'>): Answer<'restorePartner'> {
    return viewOf(await this.partners.setActive(actor, input.partnerId, true));
  }

  @Handles('linkPartner')
  async link({ actor, input }: Incoming<'linkPartner'>): Answer<'linkPartner'> {
    return viewOf(await this.partners.link(actor, input.partnerId, input.centreId));
  }

  @Handles('describePartner')
  async describe({ input: { partnerId } }: Incoming<'describePartner'>): Answer<'describePartner'> {
    return { ...(await this.partners.get(partnerId)), partnerId };
  }
}
