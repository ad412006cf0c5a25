import { Injectable } from '@nestjs/common';
import { askedGiftFor, type AskedGift } from '@veersetu/domain/blood/components';
import { restEnds, type PastGift } from '@veersetu/domain/eligibility/rests';
import { PeopleIndex } from '@veersetu/domain/people/same-person';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Attendee } from '../attendees/attendee.schema.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService } from '../attendees/attendees.service.js';
import { Camp } from '../camps/camp.schema.js';
import { CampsService } from '../camps/camps.service.js';

/** A queue of donors must not stand still for want of a warning. */
function nobodyIfDown(error: unknown): string[] {
  if (error instanceof Problem && error.code === 'UNAVAILABLE') return [];
  throw error;
}

/** Tells the desk beforehand who, by our records, could not have given on the camp's day. */
@Injectable()
export class RestCheckService {
  constructor(
    private readonly attendeesService: AttendeesService,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly campsService: CampsService,
    private readonly serviceClient: ServiceClient,
  ) {}

  /** The ids of such attendees. Asks another service, so call this outside a transaction. */
  async findUnable(camp: Camp, attendees: Attendee[]): Promise<Set<string>> {
    const giftOf = ({ gift }: Attendee): AskedGift => askedGiftFor(gift ?? 'wholeBlood');
    const donors = attendees.flatMap((it) => (it.uid ? { uid: it.uid, gift: giftOf(it) } : []));
    const members = new Set(
      await this.serviceClient
        .call('findUnableToGive', { day: camp.day, donors })
        .catch(nobodyIfDown),
    );
    const elsewhere = await this.giftsElsewhere(camp, attendees);

    const unable = attendees.filter((attendee) => {
      if (attendee.uid && members.has(attendee.uid)) return true;
      // The desk does not know their sex, so only what is too soon for everyone is warned of.
      const { same } = elsewhere.find(this.attendeesService.personOf(attendee));
      return (restEnds(same, giftOf(attendee), 'Male') ?? camp.day) > camp.day;
    });
    return new Set(unable.map(({ _id }) => _id));
  }

  /** What these people gave at other camps, which is all that is known of someone who is no member. */
  private async giftsElsewhere(camp: Camp, attendees: Attendee[]): Promise<PeopleIndex<PastGift>> {
    const marks = attendees.flatMap((it) => it.marks);
    const given = await this.attendeesRepository.findDonationsElsewhere(camp._id, marks);
    const index = new PeopleIndex<PastGift>();
    for (const [campId, visits] of Map.groupBy(given, (it) => it.campId)) {
      const { day } = await this.campsService.get(campId);
      for (const visit of visits)
        index.add(this.attendeesService.personOf(visit), { day, gift: found(visit.gift) });
    }
    return index;
  }
}
