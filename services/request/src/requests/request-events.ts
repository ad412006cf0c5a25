import type { EventData, Fact } from '@veersetu/contracts/events';
import { needsBombayDonors } from '@veersetu/domain/blood/bombay';
import { isCover, standbyPledges } from '@veersetu/domain/requests/progress';
import type { BloodRequest, Pledge } from './request.schema.js';

/** What a donor who pledged was told, and so must be told again if it changes. */
const TOLD_TO_DONORS = ['hospital', 'city', 'pincode', 'neededBy', 'component', 'patient'] as const;

export function about(request: BloodRequest): EventData<'request.opened'> {
  const { _id: rid, requester, partnerId, test, centreId, shelf } = request;
  return { rid, requester, partnerId, test, centreId, shelf };
}

const donorsOf = (pledges: readonly Pledge[]): string[] => [
  ...new Set(pledges.map(({ donor }) => donor)),
];

/** The events of one change, read from its before and after, so that each is told exactly once. */
export class RequestChange {
  private readonly hasEnded: boolean;

  constructor(
    private readonly before: BloodRequest,
    private readonly after: BloodRequest,
    /** The person who made the change, if one did. */
    private readonly by: string | null,
  ) {
    this.hasEnded = before.status === 'open' && after.status !== 'open';
  }

  get events(): Fact[] {
    return [
      ...this.after.pledges.flatMap((pledge) => [...this.ofPledge(pledge)]),
      ...this.ofRequest(),
    ];
  }

  private get isAmended(): boolean {
    // An appeal's last day can only be put off, which changes nobody's visit.
    if (this.after.shelf) return false;
    return TOLD_TO_DONORS.some(
      (field) => this.before[field].valueOf() !== this.after[field].valueOf(),
    );
  }

  private earlier({ id }: Pledge): Pledge | undefined {
    return this.before.pledges.find((pledge) => pledge.id === id);
  }

  private wasLive(pledge: Pledge): boolean {
    return this.earlier(pledge)?.status === 'pledged';
  }

  private *ofPledge(pledge: Pledge): Generator<Fact> {
    const data = { ...about(this.after), pledgeId: pledge.id, donor: pledge.donor };
    const { status, vid } = pledge;
    const earlier = this.earlier(pledge);
    const isStandbyIn = (request: BloodRequest): boolean =>
      standbyPledges(request).some(({ id }) => id === pledge.id);

    if (status === 'donated') {
      if (vid && vid !== earlier?.vid) yield { type: 'pledge.donated', data: { ...data, vid } };
    } else if (status === 'pledged') {
      const isSaidAgain = Number(earlier?.pledgedAt) !== Number(pledge.pledgedAt);
      if (earlier?.status !== 'pledged' || isSaidAgain) yield { type: 'pledge.made', data };
      else if (
        !this.after.shelf &&
        isStandbyIn(this.before) &&
        !isStandbyIn(this.after) &&
        isCover(pledge)
      ) {
        yield { type: 'pledge.left-standby', data };
      } else if (this.isAmended || (pledge.unconfirmed && !earlier.unconfirmed))
        yield { type: 'pledge.amended', data };
      else if (earlier.remindAt && !pledge.remindAt && !pledge.arrivedAt)
        yield { type: 'pledge.due-soon', data };
    } else if (pledge.saysDonated && !earlier?.saysDonated) {
      yield { type: 'pledge.donation-claimed', data };
    } else if (this.wasLive(pledge) && !(this.hasEnded && status === 'released')) {
      yield { type: 'pledge.ended', data: { ...data, status, by: this.by } };
    }
  }

  private *ofRequest(): Generator<Fact> {
    const { before, after, by } = this;
    const data = about(after);
    if (after.circleId) yield { type: 'circle.stirred', data: { circleId: after.circleId } };
    if (before.patient !== after.patient) yield { type: 'request.patient-changed', data };
    if (after.status !== 'open') {
      if (!this.hasEnded) return;
      const released = after.pledges.filter((it) => it.status === 'released' && this.wasLive(it));
      const gave = after.pledges.filter(({ status }) => status === 'donated');
      const ending = { status: after.status, by: after.status === 'cancelled' ? by : null };
      yield {
        type: 'request.ended',
        data: { ...data, ...ending, released: donorsOf(released), gave: donorsOf(gave) },
      };
      return;
    }
    if (after.centreId && after.centreId !== before.centreId) {
      const claimed =
        by !== null && after.hospital === before.hospital && after.pincode === before.pincode;
      yield { type: 'request.at-centre', data: { ...data, claimed } };
    }
    if (needsBombayDonors(after) && !needsBombayDonors(before)) {
      yield { type: 'request.needs-bombay', data };
    }
    if (after.lookAgainAt && after.lookAgainDue && !before.lookAgainDue)
      yield { type: 'case.due', data };
    if (after.capped && !before.capped) yield { type: 'request.capped', data };
    if (after.toldPoolExhausted && !before.toldPoolExhausted) {
      yield { type: 'request.pool-exhausted', data };
    }
  }
}
