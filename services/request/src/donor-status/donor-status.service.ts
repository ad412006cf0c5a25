import { countOf } from '@veersetu/domain/matching/history';
import { Injectable } from '@nestjs/common';
import type { DonorStatus } from '@veersetu/contracts/calls/donors';
import { isInForce } from '@veersetu/domain/eligibility/deferrals';
import { eligibilityOn } from '@veersetu/domain/eligibility/eligibility';
import { isInReach } from '@veersetu/domain/matching/reach';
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
import { KnownCentresRepository } from '../requests/known-centres.repository.js';
import { isDonorAsked } from '../requests/lifecycle.js';
import { needOf, RequestPresenter } from '../requests/request.presenter.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import type { BloodRequest } from '../requests/request.schema.js';

/** The total is counted this far past the page, which is enough to say that there is another. */
const NEEDS_COUNTED_AHEAD = 20;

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
    private readonly knownCentres: KnownCentresRepository,
    private readonly places: PlaceDirectory,
    private readonly clock: Clock,
  ) {}

  async status(uid: string): Promise<DonorStatus> {
    const [now, today] = [this.clock.now(), this.clock.today()];
    const donor = await this.current(uid);
    const answered = await this.requestsRepository.answeredBy(uid);
    const pledgedTo = answered.find(({ _id }) => _id === (donor.pledgedTo ?? donor.shelfPledge));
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
      deferrals: await Promise.all(
        donor.deferrals
          .filter((deferral) => isInForce(deferral, today))
          .map(async ({ centre, ...deferral }) => ({
            ...deferral,
            gifts: [...deferral.gifts],
            centre: centre
              ? {
                  name: centre.name,
                  phone: (await this.knownCentres.detailsOf(centre.id))?.phone ?? null,
                }
              : null,
          })),
      ),
      pledge: pledge ? this.presenter.forDonor(pledgedTo, pledge) : null,
      unanswered: askedOn
        .filter(({ endedAt }) => isConfirmationOpen(endedAt, now))
        .map((it) => needOf(it, now)),
      confirmedDonations: await this.donations.countConfirmed(uid),
      statedHistory: {
        count: donor.statedHistory?.count ? countOf(donor.history, donor.statedHistory) : null,
        firstYear: Number(donor.statedHistory?.first?.slice(0, 'YYYY'.length)) || null,
      },
    };
  }

  async nearbyNeeds({ actor, input }: Incoming<'listNearbyNeeds'>): Answer<'listNearbyNeeds'> {
    const donor = await this.current(actor.uid);
    if (!isReady(donor) || donor.held) return { items: [], total: 0 };

    const { anchor, maxDistanceKm } = donor;
    const { offset, limit } = input;
    const [now, today] = [this.clock.now(), this.clock.today()];
    const wanted = offset + limit + NEEDS_COUNTED_AHEAD;
    const open = this.requestsRepository.walkOpen(
      {
        ...(donor.bombay ? { bombay: true } : this.requestsRepository.reaching(anchor)),
        _id: { $nin: [...(await this.alerts.declinedBy(actor.uid)), donor.pledgedTo ?? ''] },
        requester: { $ne: actor.uid },
      },
      wanted,
    );
    const needs: { request: BloodRequest; km: number }[] = [];
    for await (const request of open) {
      const km = this.places.kmBetween(anchor, request.anchor);
      if (!isInReach(km, request.radiusKm, maxDistanceKm) || reservedUntil(request, now)) continue;
      if (isFull(request) || unfitness(donor, request, today)) continue;
      if (needs.push({ request, km }) >= wanted) break;
    }
    const shown = needs.slice(offset, offset + limit);
    return {
      items: shown.map(({ request, km }) => ({ ...needOf(request, now), km })),
      total: needs.length,
    };
  }

  private async current(uid: string): Promise<Donor> {
    await this.donors.refresh(uid);
    return this.donors.get(uid);
  }
}
