import { Controller } from '@nestjs/common';
import type { Parsed } from '@veersetu/contracts/calls';
import type { Particulars } from '@veersetu/contracts/calls/applications';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { badField, notFoundAsNull } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import { Partners } from '../partners/partners.js';
import { Applications } from './applications.js';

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
    private readonly applications: Applications,
    private readonly partners: Partners,
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  @Handles('registerOrganization')
  async organization({
    actor,
    input,
  }: Incoming<'registerOrganization'>): Answer<'registerOrganization'> {
    if (input.regDate > this.clock.today()) throw badField('regDate', 'inFuture');
    const rid = await this.applications.submit(actor.uid, 'organization', {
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
    const kind = input.orgerType === 'VOLUNTEER' ? 'volunteer' : 'camp';
    const rid = await this.applications.submit(actor.uid, kind, {
      ...addressIn(input),
      name: input.orgerName,
      phone: input.orgerPhn,
      organization: null,
      campDate: input.campDate,
      centre: input.centre ?? null,
    });
    return { code: 'SUBMITTED', rid };
  }

  @Handles('listMyApplications')
  mine({ actor, input }: Incoming<'listMyApplications'>): Answer<'listMyApplications'> {
    return this.applications.list({ applicant: actor.uid }, input);
  }

  @Handles('listApplications')
  list({ input }: Incoming<'listApplications'>): Answer<'listApplications'> {
    const { limit, offset, ...filter } = input;
    return this.applications.list(filter, { limit, offset });
  }

  @Handles('getApplication')
  async read({ input }: Incoming<'getApplication'>): Answer<'getApplication'> {
    const application = await this.applications.get(input.rid);
    const { applicant: uid, kind } = application;
    const account = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    const partner = kind === 'camp' ? await this.partners.ownedBy(uid) : null;
    return { ...application, account, partnerName: partner?.name ?? null };
  }

  @Handles('describeApplication')
  describe({ input }: Incoming<'describeApplication'>): Answer<'describeApplication'> {
    return this.applications.get(input.rid);
  }
}
