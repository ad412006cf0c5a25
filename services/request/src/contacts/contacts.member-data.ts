import { Injectable } from '@nestjs/common';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import { MemberDataService } from '@veersetu/platform/privacy/member-data.service';
import { GuestsRepository } from '../donors/guests.repository.js';
import { ContactsRepository } from './contacts.repository.js';

/** What helplines hold under a number that the member has proved to be theirs. */
@Injectable()
export class ContactsMemberData extends MemberData {
  constructor(
    private readonly contacts: ContactsRepository,
    private readonly guests: GuestsRepository,
    private readonly partners: KnownPartnersService,
    private readonly memberData: MemberDataService,
  ) {
    super();
  }

  /** Names only the organizations, since their entries may be those of a relative. */
  async export({ phoneMark }: DataSubject): Promise<Record<string, unknown>> {
    const listed = phoneMark ? await this.contacts.find({ phoneMark }) : [];
    const names = await this.partners.namesOf(listed.map(({ partnerId }) => partnerId));
    return { helplinesWithMyNumber: [...names.values()] };
  }

  async erase({ phoneMark }: DataSubject): Promise<void> {
    if (!phoneMark) return;
    for (const uid of await this.guests.idsOn(phoneMark))
      await this.memberData.erase({ uid, mark: null, phoneMark: null });
    await this.contacts.remove({ phoneMark });
  }
}
