import { Controller } from '@nestjs/common';
import type { Reply } from '@veersetu/contracts/calls';
import { PHOTO_FOLDER } from '@veersetu/contracts/placeholders';
import { type Answer, Handles, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { findStandingDonation } from '../certificates/standing-donation.js';

/** Someone who gave at a camp without joining has no profile, so only the donation speaks. */
const walkInCard = (donation: Reply<'describeDonation'>): Reply<'getPublicCard'> => ({
  UserName: donation.donorName,
  BloodGroup: donation.bloodGroup ?? '',
  UserDOB: '',
  UserSex: '',
  UserAge: '',
  UserProfile: PHOTO_FOLDER,
});

@Controller()
export class VerificationController {
  constructor(private readonly serviceClient: ServiceClient) {}

  @Handles('verifyDonor')
  async verify({ input }: Incoming<'verifyDonor'>): Answer<'verifyDonor'> {
    const donation = await findStandingDonation(this.serviceClient, input.vid);
    const card = donation && (await this.cardOf(donation));
    if (!card) return { code: 'CERTIFICATE_UNKNOWN' };
    const details = { ...card, UserDN: donation.donorTotal };
    return { code: 'FOUND', details, donatedOn: donation.date };
  }

  private async cardOf(
    donation: Reply<'describeDonation'>,
  ): Promise<Reply<'getPublicCard'> | null> {
    if (!donation.donor) return walkInCard(donation);
    return this.serviceClient.call('getPublicCard', { uid: donation.donor }).catch(notFoundAsNull);
  }
}
