import { Injectable } from '@nestjs/common';
import type { DonorStatus } from '@veersetu/contracts/calls/donors';
import { isInForce } from '@veersetu/domain/eligibility/deferrals';
import { eligibilityOn } from '@veersetu/domain/eligibility/eligibility';
import { isInReach, WIDEST_SEARCH_KM } from '@veersetu/domain/matching/reach';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { isConfirmationOpen, isFull, livePledges } from '@veersetu/domain/requests/progress';
import { reservedUntil } from '@veersetu/domain/requests/state';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { Clock } from '@veersetu/platform/time/clock';
import { ContactViewsService } from '../abuse/contact-views.service.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { DonationsService } from '../donations/donations.service.js';
import { isReady, type Donor } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { unfitness } from '../donors/fitness.js';
import { isDonorAsked } from '../requests/lifecycle.js';
import { needOf, RequestPresenter } from '../requests/request.presenter.js';
import { RequestsRepository } from '../requests/requests.repository.js';

/** What a donor reads about themselves and the needs around them. */
@Injectable()
export class DonorStatusService {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly donors: DonorsRepository,
    private readonly donations: DonationsService,
    private readonly alerts: AlertsService,
    private readonly presenter: RequestPresenter,
    private readonly contactViews: ContactViewsService,
    private readonly places: PlaceDirectory,
    private readonly clock: Clock,
  ) {}

  async status(uid: string): Promise<DonorStatus> {
    const [now, today] = [this.clock.now(), this.clock.today()];
    const donor = await this.current(uid);
    const answered = await this.requestsRepository.answeredBy(uid);
    const pledgedTo = answered.find(({ _id }) => _id === donor.pledgedTo);
    const pledge = pledgedTo && livePledges(pledgedTo).find((it) => it.donor === uid);
    if (pledge) await this.contactViews.note(uid, pledgedTo, today);
    const askedOn = answered.filter(
      ({ pledges, patientDied }) =>
        !patientDied && pledges.some((it) => it.donor === uid && isDonorAsked(it)),
    );
    return {
      bloodGroup: donor.bloodGroup,
      eligibility: isReady(donor)
        ? {
            wholeBlood: eligibilityOn(today, donor, 'wholeBlood'),
            platelets: eligibilityOn(today, donor, 'platelets'),
            plasma: eligibilityOn(today, donor, 'plasma'),
          }
        : null,
      quietUntil:
        donor.quietUntil && donor.quietUntil > now ? donor.quietUntil.toISOString() : null,
      deferrals: donor.deferrals
        .filter((deferral) => isInForce(deferral, today))
        .map((deferral) => ({ ...deferral, gifts: [...deferral.gifts] })),
      pledge: pledge ? this.presenter.forDonor(pledgedTo, pledge) : null,
      unanswered: askedOn
        .filter(({ endedAt }) => isConfirmationOpen(endedAt, now))
        .map((it) => needOf(it, now)),
      confirmedDonations: await this.donations.countConfirmed(uid),
    };
  }

  async nearbyNeeds({ actor, input }: Incoming<'listNearbyNeeds'>): Answer<'listNearbyNeeds'> {
    const donor = await this.current(actor.uid);
    if (!isReady(donor) || donor.held) return { items: [], total: 0 };

    const { anchor, maxDistanceKm } = donor;
    const near = donor.bombay
      ? { bombay: true }
      : { anchor: this.places.within(anchor, WIDEST_SEARCH_KM).map((it) => it.pincode) };
    const open = await this.requestsRepository.findOpen({ ...near, requester: { $ne: actor.uid } });
    const alerts = await this.alerts.between(
      [actor.uid],
      open.map(({ _id }) => _id),
    );
    const declined = alerts.filter((it) => it.declined).map(({ subject }) => subject);
    const needs = open
      .filter((request) => !reservedUntil(request, this.clock.now()))
      .filter(({ _id }) => _id !== donor.pledgedTo && !declined.includes(_id))
      .filter((it) =>
        isInReach(this.places.kmBetween(anchor, it.anchor), it.radiusKm, maxDistanceKm),
      )
      .filter((request) => !isFull(request) && !unfitness(donor, request, this.clock.today()))
      .map((it) => ({
        ...needOf(it, this.clock.now()),
        km: this.places.kmBetween(donor.anchor, it.anchor),
      }));
    return { items: needs.slice(input.offset, input.offset + input.limit), total: needs.length };
  }

  private async current(uid: string): Promise<Donor> {
    await this.donors.refresh(uid);
    return this.donors.get(uid);
  }
}
