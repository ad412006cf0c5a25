import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Clock } from '@veersetu/platform/time/clock';
import { ProfilesService } from '../profiles/profiles.service.js';

/** Preferences are fields of the profile; each reply's schema picks them out of it. */
@Controller()
export class PreferencesController {
  constructor(
    private readonly profilesService: ProfilesService,
    private readonly placeDirectory: PlaceDirectory,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  @Handles('getPreferences')
  read({ actor }: Incoming<'getPreferences'>): Answer<'getPreferences'> {
    return this.profilesService.of(actor.uid);
  }

  @Handles('updatePreferences')
  update({ actor, input }: Incoming<'updatePreferences'>): Answer<'updatePreferences'> {
    if (input.pausedUntil && input.pausedUntil < this.clock.today()) {
      throw badField('pausedUntil', 'inPast');
    }
    // It is the first day with alerts again, so today would pause nothing.
    if (input.pausedUntil === this.clock.today()) throw badField('pausedUntil', 'notAfterToday');
    if (input.secondPlace && !this.placeDirectory.locate(input.secondPlace.pincode))
      throw badField('secondPlace', 'pincode');
    return this.profilesService.change(actor.uid, () => input);
  }

  @Handles('unsubscribe')
  async unsubscribe({ input }: Incoming<'unsubscribe'>): Answer<'unsubscribe'> {
    const uid = this.signer.verify('unsubscribe', input.token);
    if (!uid) throw new Problem('LINK_EXPIRED');
    await this.profilesService.change(uid, () => ({ alertsOn: false }));
    return {};
  }
}
