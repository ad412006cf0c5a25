import { Injectable } from '@nestjs/common';
import { askedGiftFor, type AskedGift } from '@veersetu/domain/blood/components';
import { restEnds, type PastGift } from '@veersetu/domain/eligibility/rests';
import { PeopleIndex } from '@veersetu/domain/people/same-person';
import type { Day } from '@veersetu/domain/time/days';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Attendee } from '../attendees/attendee.schema.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService } from '../attendees/attendees.service.js';
import { DesksService, refOf, type Desk } from './desks.service.js';

/** A queue of donors must not stand still for want of a warning. */
export function nobodyIfDown(error: unknown): never[] {
  if (error instanceof Problem && error.code === 'UNAVAILABLE') return [];
  throw error;
}

const giftOf = ({ gift }: Attendee): AskedGift => askedGiftFor(gift ?? 'wholeBlood');

/** Tells the desk beforehand who, by our records, could not have given on its day. */
@Injectable()
export class RestCheckService {
  constructor(
    private readonly attendeesService: AttendeesService,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly desksService: DesksService,
    private readonly serviceClient: ServiceClient,
  ) {}

  /** The ids of such attendees. Asks another service, so call this outside a transaction. */
  async findUnable(desk: Desk, attendees: Attendee[]): Promise<Set<string>> {
    const donors = attendees.flatMap((it) => (it.uid ? { uid: it.uid, gift: giftOf(it) } : []));
    const members = new Set(
      await this.serviceClient
        .call('findUnableToGive', { day: desk.day, donors })
        .catch(nobodyIfDown),
    );
    const resting = await this.restsFromOtherDesks(desk, attendees);
    const unable = attendees.filter(
      ({ _id, uid }) => resting.has(_id) || (uid && members.has(uid)),
    );
    return new Set(unable.map(({ _id }) => _id));
  }

  /** By attendee, the day on which their rest ends, for those who are still resting. */
  async restsFromOtherDesks(
    desk: Pick<Desk, 'id' | 'day'>,
    attendees: Attendee[],
  ): Promise<Map<string, Day>> {
    const elsewhere = await this.giftsElsewhere(desk.id, attendees);
    return new Map(
      attendees.flatMap((attendee) => {
        // The desk does not know their sex, so only what is too soon for everyone is warned of.
        const { same } = elsewhere.find(this.attendeesService.personOf(attendee));
        const rested = restEnds(same, giftOf(attendee), 'Male');
        return rested && rested > desk.day ? [[attendee._id, rested]] : [];
      }),
    );
  }

  /** What these people gave at other desks, which is all that is known of someone who is no member. */
  private async giftsElsewhere(
    deskId: string,
    attendees: Attendee[],
  ): Promise<PeopleIndex<PastGift>> {
    const marks = attendees.flatMap((it) => it.marks);
    const given = await this.attendeesRepository.findDonationsElsewhere(deskId, marks);
    const index = new PeopleIndex<PastGift>();
    for (const [campId, visits] of Map.groupBy(given, (it) => it.campId)) {
      const { day } = await this.desksService.get(refOf(campId));
      for (const visit of visits)
        index.add(this.attendeesService.personOf(visit), { day, gift: found(visit.gift) });
    }
    return index;
  }
}
