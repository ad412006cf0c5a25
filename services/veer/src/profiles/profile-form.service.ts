import { Injectable } from '@nestjs/common';
import type { Input } from '@veersetu/contracts/calls';
import { pastDayFault } from '@veersetu/domain/accounts/person';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Clock } from '@veersetu/platform/time/clock';
import { cleanPhoto } from './photo.js';
import { isComplete } from './profile.schema.js';
import { ProfilesService } from './profiles.service.js';

@Injectable()
export class ProfileFormService {
  constructor(
    private readonly profilesService: ProfilesService,
    private readonly fileStore: FileStore,
    private readonly keyring: Keyring,
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  /** Everything that can refuse the form comes before the first change. */
  async save({ actor, input, file }: Incoming<'updateProfile'>): Answer<'updateProfile'> {
    const { strict, userPass, code, ...changes } = input;
    const displayName = input.userName;
    if (!file && Object.keys(changes).length === 0) return { code: 'NO_INPUT' };
    const fault = input.userDOB && pastDayFault(input.userDOB, this.clock.today());
    if (fault) throw badField('userDOB', fault);
    const photo = file && (await cleanPhoto(file));
    const email = input.userMail;
    const emailPending =
      !!email && (await this.askToChangeEmail({ uid: actor.uid, email, strict, userPass, code }));

    const newPhotoId = photo && (await this.fileStore.save(photo));
    const photoId = newPhotoId ?? (input.removePhoto ? null : undefined);
    let oldPhotoId: string | null = null;
    const profile = await this.profilesService.change(actor.uid, (before) => {
      if (photoId !== undefined) oldPhotoId = before.photoId;
      return {
        name: displayName,
        birthDay: input.userDOB,
        sex: input.userSex,
        phone: input.userPhone === undefined ? undefined : this.keyring.seal(input.userPhone),
        pincode: input.userPincode,
        city: input.userCity,
        about: input.removeDesc ? null : input.userDesc,
        photoId,
      };
    });
    await this.fileStore.discard(oldPhotoId);
    return { code: 'SAVED', complete: isComplete(profile), emailPending };
  }

  private async askToChangeEmail(change: Input<'requestEmailChange'>): Promise<boolean> {
    try {
      return (await this.serviceClient.call('requestEmailChange', change)).pending;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.code === 'EMAIL_TAKEN') throw badField('userMail', 'emailTaken');
      // On a message call, a wrong password is a bad field like any other.
      throw error.fields ? new Problem('INVALID_INPUT', { fields: error.fields }) : error;
    }
  }
}
