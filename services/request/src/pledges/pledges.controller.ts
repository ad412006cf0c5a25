import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Signer } from '@veersetu/platform/crypto/signer';
import { PledgesService } from './pledges.service.js';

@Controller()
export class PledgesController {
  constructor(
    private readonly pledges: PledgesService,
    private readonly signer: Signer,
  ) {}

  @Handles('accept')
  accept(incoming: Incoming<'accept'>): Answer<'accept'> {
    return this.pledges.accept(incoming);
  }

  @Handles('decline')
  decline({ actor, input: { rid, token = '' } }: Incoming<'decline'>): Answer<'decline'> {
    const [signedRid, signedUid] = this.signer.verify('decline', token)?.split(' ') ?? [];
    const uid = actor?.uid ?? (signedRid === rid ? signedUid : undefined);
    if (!uid) throw new Problem('UNAUTHENTICATED');
    return this.pledges.decline(rid, uid);
  }

  @Handles('markNotCome')
  markNotCome({ actor, input }: Incoming<'markNotCome'>): Answer<'markNotCome'> {
    return this.pledges.markFailed({ actor, input }, 'notCome');
  }

  @Handles('markTurnedAway')
  markTurnedAway({ actor, input }: Incoming<'markTurnedAway'>): Answer<'markTurnedAway'> {
    return this.pledges.markFailed({ actor, input }, 'turnedAway');
  }
}
