import { Injectable } from '@nestjs/common';
import { missingPledges } from '@veersetu/domain/requests/progress';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import { arrivalOf } from '../requests/arrival.js';
import type { BloodRequest } from '../requests/request.schema.js';

/** No Indian number starts with a zero, so nobody can be rung by mistake. */
const GENERATED_DONOR = { name: 'Generated test donor', phone: '0000000000' };

/** Takes the place of a wave for a test key's request, so that an integrator can try every step. */
@Injectable()
export class TestPledgesService {
  constructor(private readonly keyring: Keyring) {}

  fill(request: BloodRequest, now: Date): void {
    while (request.status === 'open' && missingPledges(request) > 0) {
      request.pledges.push({
        id: newId(),
        donor: `generated-${newId()}`,
        status: 'pledged',
        contact: this.keyring.seal(GENERATED_DONOR),
        phoneHidden: false,
        bloodGroup: request.bloodGroup,
        pledgedAt: now,
        ...arrivalOf(request, undefined, now),
        remindAt: null,
        saysDonated: null,
        vid: null,
      });
    }
  }
}
