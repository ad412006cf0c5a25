import { Controller } from '@nestjs/common';
import type { Parsed } from '@veersetu/contracts/calls';
import type { Particulars } from '@veersetu/contracts/calls/applications';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Clock } from '@veersetu/platform/time/clock';
import { ApplicationsService } from '../applications/applications.service.js';
import { PartnersService } from '../partners/partners.service.js';

const addressIn = ({
  place,
  city,
  pin,
  state,
}: Parsed<'registerCamp' | 'registerOrganization'>): Pick<
  Particulars,
  'address' | 'city' | 'pinCode' | 'state'
> => ({ address: place, city, pinCode: pin, state });

@Controller()
export class ApplicationsController {
  constructor(
    private readonly applicationsService: ApplicationsService,

    private readonly partnersService: PartnersService,
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  @Handles('registerOrganization')
  async organization({
    actor,
    input,
  }: Incoming<'registerOrganization'>): Answer<'registerOrganization'> {
    if (input.regDate > this.clock.today()) throw badField('regDate', 'inFuture');
    // An owner never signs in by SMS alone, so approval would lock out one who has only a number.
    const { email } = await this.serviceClient.call('getAccount', { uid: actor.uid });
    if (!email) throw new Problem('EMAIL_NEEDED');
    const rid = await this.applicationsService.submit(actor.uid, 'organization', {
      ...addressIn(input),
      name: input.org,
      phone: input.orgPhn,
      organization: {
        registration: input.san,
        registeredOn: input.regDate,
        type: input.orgType,
        email: input.orgMail,
      },
      campDate: null,
      centre: null,
    });
    return { code: 'SUBMITTED', rid };
  }

  @Handles('registerCamp')
  async camp({ actor, input }: Incoming<'registerCamp'>): Answer<'registerCamp'> {
    if (input.campDate < this.clock.today()) throw badField('campDate', 'inPast');
    if (input.partnerId) await this.partnersService.requireRole(actor, input.partnerId, 'staff');
    const kind = input.orgerType === 'VOLUNTEER' ? 'volunteer' : 'camp';
    const rid = await this.applicationsService.submit(
      actor.uid,
      kind,
      {
        ...addressIn(input),
        name: input.orgerName,
        phone: input.orgerPhn,
        organization: null,
        campDate: input.campDate,
        centre: input.centre ?? null,
      },
      input.partnerId,
    );
    return { code: 'SUBMITTED', rid };
  }
}
