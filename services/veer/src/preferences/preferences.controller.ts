import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Clock } from '@veersetu/platform/time/clock';
import { Profiles } from '../profiles/profiles.js';

/** Preferences are fields of the profile; each reply's schema picks them out of it. */
@Controller()
export class PreferencesController {
  constructor(
    private readonly profiles: Profiles,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  @Handles('getPreferences')
  read({ actor }: Incoming<'getPreferences'>): Answer<'getPreferences'> {
    return this.profiles.of(actor.uid);
  }

  @Handles('updatePreferences')
  update({ actor, input }: Incoming<'updatePreferences'>): Answer<'updatePreferences'> {
    if (input.pausedUntil && input.pausedUntil < this.clock.today()) {
      throw badField('pausedUntil', 'inPast');
    }
    return this.profiles.change(actor.uid, () => input);
  }

  @Handles('unsubscribe')
  async unsubscribe({ input }: Incoming<'unsubscribe'>): Answer<'unsubscribe'> {
    const uid = this.signer.verify('unsubscribe', input.token);
    if (!uid) throw new Problem('LINK_EXPIRED');
    await this.profiles.change(uid, () => ({ alertsOn: false }));
    return {};
  }
}
