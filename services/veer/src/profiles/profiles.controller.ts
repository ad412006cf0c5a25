import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { mayBeBombay } from '@veersetu/domain/blood/bombay';
import { Download } from '@veersetu/platform/files/download';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Clock } from '@veersetu/platform/time/clock';
import { ProfileFormService } from './profile-form.service.js';
import { ownDetails, publicCard } from './profile.presenter.js';
import { isComplete } from './profile.schema.js';
import { ProfilesService } from './profiles.service.js';

@Controller()
export class ProfilesController {
  constructor(
    private readonly profilesService: ProfilesService,
    private readonly profileFormService: ProfileFormService,
    private readonly fileStore: FileStore,
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  @Handles('getProfile')
  read({ actor }: Incoming<'getProfile'>): Answer<'getProfile'> {
    return this.detailsOf(actor.uid);
  }

  @Handles('getPersonalDetails')
  readPersonal({ actor }: Incoming<'getPersonalDetails'>): Answer<'getPersonalDetails'> {
    return this.detailsOf(actor.uid);
  }

  @Handles('updateProfile')
  update(incoming: Incoming<'updateProfile'>): Answer<'updateProfile'> {
    return this.profileFormService.save(incoming);
  }

  @Handles('correctBloodGroup')
  async correctGroup({ actor, input }: Incoming<'correctBloodGroup'>): Answer<'correctBloodGroup'> {
    const { bloodGroup, bombay } = input;
    if (bombay && !mayBeBombay(bloodGroup)) throw badField('bombay', 'bombayIsO');
    await this.profilesService.change(actor.uid, (profile) => {
      // The usual test, which is what gets verified, cannot tell Oh from O.
      const onlyMarks = bombay !== undefined && bloodGroup === profile.bloodGroup;
      if (profile.bloodGroupVerified && !onlyMarks) throw new Problem('GROUP_VERIFIED');
      return { bloodGroup, bombay: mayBeBombay(bloodGroup) && bombay };
    });
    return { bloodGroup };
  }

  @Handles('getPhoto')
  async photo({ input }: Incoming<'getPhoto'>): Answer<'getPhoto'> {
    const { bytes, type } = await this.fileStore.read(input.photoId);
    return new Download(bytes, type);
  }

  @Handles('describeMember')
  async describe({ input }: Incoming<'describeMember'>): Answer<'describeMember'> {
    const profile = await this.profilesService.of(input.uid);
    const [phone, facts] = [
      this.profilesService.phoneOf(profile),
      this.profilesService.factsOf(profile),
    ];
    return { name: profile.name, phone, facts };
  }

  @Handles('getPublicCard')
  async card({ input }: Incoming<'getPublicCard'>): Answer<'getPublicCard'> {
    return publicCard(await this.profilesService.of(input.uid), this.clock.today());
  }

  @Handles('addGeneratedProfiles')
  async addGenerated({ input }: Incoming<'addGeneratedProfiles'>): Answer<'addGeneratedProfiles'> {
    await this.profilesService.addGenerated(input.profiles);
    return {};
  }

  private async detailsOf(uid: string): Answer<'getProfile'> {
    const [profile, account] = await Promise.all([
      this.profilesService.of(uid),
      this.serviceClient.call('getAccount', { uid }),
    ]);
    const phone = this.profilesService.phoneOf(profile);
    return {
      code: isComplete(profile) ? 'FOUND' : 'PROFILE_INCOMPLETE',
      details: ownDetails(profile, { account, phone, today: this.clock.today() }),
    };
  }
}
