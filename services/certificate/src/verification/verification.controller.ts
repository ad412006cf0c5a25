import { Controller } from '@nestjs/common';
import type { Reply } from '@veersetu/contracts/calls';
import { PHOTO_FOLDER } from '@veersetu/contracts/placeholders';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';

/** Someone who gave at a camp without joining has no profile, so only the donation speaks. */
const NO_PROFILE: Reply<'getPublicCard'> = {
  UserName: '',
  BloodGroup: '',
  UserDOB: '',
  UserSex: '',
  UserAge: '',
  UserProfile: PHOTO_FOLDER,
  bloodGroupVerified: false,
};

@Controller()
export class VerificationController {
  constructor(private readonly serviceClient: ServiceClient) {}

  @Handles('verifyDonor')
  async verify({ input: { vid } }: Incoming<'verifyDonor'>): Answer<'verifyDonor'> {
    const donation = await this.serviceClient
      .call('describeDonation', { vid })
      .catch(notFoundAsNull);
    const card = donation?.donor
      ? await this.serviceClient
          .call('getPublicCard', { uid: donation.donor })
          .catch(notFoundAsNull)
      : NO_PROFILE;
    if (!donation || !card || donation.revoked)
      return { code: 'CERTIFICATE_UNKNOWN', revoked: donation?.revoked ?? false };

    // The member can change their profile at will, so it never speaks for the certificate.
    const { bloodGroupVerified: groupVerified, ...shown } = card;
    const BloodGroup = groupVerified ? card.BloodGroup : (donation.bloodGroup ?? '');
    const details = {
      ...shown,
      UserName: donation.donorName,
      BloodGroup,
      UserDN: donation.donorTotal,
    };
    return { code: 'FOUND', details, donatedOn: donation.date, groupVerified };
  }
}
