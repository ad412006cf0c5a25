import { Injectable } from '@nestjs/common';
import type { CounterRow } from '@veersetu/contracts/calls/counter';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Attendee, hasGiven } from '../attendees/attendee.schema.js';
import { CheckInService } from '../check-in/check-in.service.js';
import type { Desk } from '../check-in/desks.service.js';
import { nobodyIfDown, RestCheckService } from '../check-in/rest-check.service.js';

/** Walk-ins as rows of the counter's list. */
@Injectable()
export class CounterPresenter {
  constructor(
    private readonly checkInService: CheckInService,
    private readonly restCheckService: RestCheckService,
    private readonly serviceClient: ServiceClient,
  ) {}

  async rows(
    centreId: string,
    desk: Pick<Desk, 'id' | 'day'>,
    walkIns: Attendee[],
  ): Promise<CounterRow[]> {
    const waiting = walkIns.filter((it) => !hasGiven(it));
    const donors = waiting.flatMap(({ uid }) => (uid ? { uid, gift: 'wholeBlood' as const } : []));
    const warnings =
      donors.length > 0
        ? await this.serviceClient
            .call('warnOfDonors', { centreId, day: desk.day, donors })
            .catch(nobodyIfDown)
        : [];
    const rests = await this.restCheckService.restsFromOtherDesks(desk, waiting);
    return walkIns.map((walkIn) => {
      const until = rests.get(walkIn._id);
      return {
        ...this.checkInService.viewOf(walkIn),
        ...{ rid: null, pledgeId: null, pledgeStatus: null, patientName: null, arriveBy: null },
        comesFor: 'walkIn',
        gift: walkIn.gift ?? 'wholeBlood',
        arrivedAt: walkIn.arrivedAt?.toISOString() ?? null,
        saysDonated: false,
        warning:
          warnings.find(({ uid }) => uid === walkIn.uid)?.warning ??
          (until ? { barrier: 'resting', until } : null),
      };
    });
  }
}
