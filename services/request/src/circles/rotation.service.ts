import { Injectable } from '@nestjs/common';
import { bloodFits } from '@veersetu/domain/blood/compatibility';
import type { Queued, Underway } from '@veersetu/domain/circles/rotation';
import { missingPledges } from '@veersetu/domain/requests/progress';
import { dayOf, latestOf } from '@veersetu/domain/time/days';
import { Clock } from '@veersetu/platform/time/clock';
import { AlertsService } from '../alerts/alerts.service.js';
import { centreDeferralsOf, Donor, isReady } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import type { BloodRequest } from '../requests/request.schema.js';
import { needOfCircle } from './circle-need.js';
import type { Circle, Current, Member } from './circle.schema.js';

export type QueuedMember = Queued & Member & { donor: Donor | undefined };

/** Reads from the donors' records what the rotation's pure rules need. */
@Injectable()
export class RotationService {
  constructor(
    private readonly donors: DonorsRepository,
    private readonly alerts: AlertsService,
    private readonly clock: Clock,
  ) {}

  async of(circle: Circle): Promise<QueuedMember[]> {
    const uids = circle.members.map(({ uid }) => uid);
    const donors = await this.donors.findMany(uids);
    const [need, today] = [needOfCircle(circle), this.clock.today()];
    return circle.members.map((member) => {
      const donor = donors.find(({ _id }) => _id === member.uid);
      // The carer sees the calendar, which must not show when a centre's deferral ends.
      const isDeferred = donor && centreDeferralsOf(donor, today).length > 0;
      if (!donor || !isReady(donor) || donor.held || isDeferred || !bloodFits(donor, need)) {
        return { ...member, donor, health: null, awayUntil: null };
      }
      const quietUntil = donor.quietUntil ? dayOf(donor.quietUntil) : today;
      return {
        ...member,
        donor,
        health: donor,
        awayUntil: latestOf(quietUntil, donor.pausedUntil ?? today),
      };
    });
  }

  async underway(
    request: BloodRequest,
    { stage, asked }: Current,
    queue: readonly QueuedMember[],
  ): Promise<Underway> {
    const alerts = await this.alerts.between(
      queue.map(({ uid }) => uid),
      [request._id],
    );
    const declined = alerts.filter((it) => it.declined).map(({ uid }) => uid);
    const answered = new Set([...declined, ...request.pledges.map(({ donor }) => donor)]);
    const taken = queue
      .filter((it) => answered.has(it.uid) || it.donor?.pledgedTo)
      .map(({ id }) => id);
    return { day: dayOf(request.neededBy), missing: missingPledges(request), stage, asked, taken };
  }
}
