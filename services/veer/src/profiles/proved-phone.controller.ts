import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { ProfilesService } from './profiles.service.js';

/** Keeps the profile's phone in step with the number that signs in. */
@Controller()
export class ProvedPhoneController {
  constructor(
    private readonly profilesService: ProfilesService,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
  ) {}

  @OnEvent('account.phone-changed')
  async follow({ data: { uid, lostMark } }: Event<'account.phone-changed'>): Promise<void> {
    const account = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    if (!account) return;
    await this.profilesService.change(uid, (profile) => {
      if (account.phone) return { phone: this.keyring.seal(account.phone) };
      // A stranger has the number now, and must get neither alerts nor a family's calls.
      const contact = this.profilesService.phoneOf(profile);
      return contact && this.signer.fingerprint(contact) === lostMark ? { phone: null } : {};
    });
  }
}
