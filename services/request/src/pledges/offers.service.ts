import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Offer } from '@veersetu/contracts/calls/pledges';
import type { Need } from '@veersetu/contracts/calls/request-views';
import { livePledges } from '@veersetu/domain/requests/progress';
import { dayOf, latestBirthDay } from '@veersetu/domain/time/days';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Clock } from '@veersetu/platform/time/clock';
import { ContactViewsService } from '../abuse/contact-views.service.js';
import { CarriedDeferralsService } from '../deferrals/carried-deferrals.service.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { needOf, RequestPresenter } from '../requests/request.presenter.js';
import { RequestsService } from '../requests/requests.service.js';
import type { Answerer } from './answer-tokens.service.js';
import { PledgesService } from './pledges.service.js';

/** A need as one donor meets it, so that nobody is screened only to be refused. */
@Injectable()
export class OffersService {
  constructor(
    private readonly requests: RequestsService,
    private readonly pledges: PledgesService,
    private readonly donors: DonorsRepository,
    private readonly contactViews: ContactViewsService,
    private readonly carriedDeferrals: CarriedDeferralsService,
    private readonly presenter: RequestPresenter,
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  async needOf(rid: string): Promise<Need> {
    const request = await this.requests.get(rid);
    return needOf(found(request.test ? null : request), this.clock.now());
  }

  async of({ rid, uid, onlyDeclines }: Answerer, actor: Actor | null): Promise<Offer> {
    const now = this.clock.now();
    const request = await this.requests.get(rid);
    const need = needOf(found(request.test ? null : request), now);
    const { name } = await this.donors.refresh(uid);
    const offer = {
      need,
      donorName: name,
      isMine: uid === actor?.uid,
      mayAccept: !onlyDeclines,
      refusal: null,
      pledge: null,
    };
    if (onlyDeclines) return offer;

    const pledge = livePledges(request).find(({ donor }) => donor === uid);
    if (pledge) {
      await this.contactViews.note(uid, request, dayOf(now));
      return { ...offer, pledge: this.presenter.forDonor(request, pledge) };
    }
    return {
      ...offer,
      refusal: await this.pledges.check(request, await this.donors.get(uid), now),
    };
  }

  /** For someone who came by a shared link, and has just made an account with a code. */
  async acceptAsNewcomer({ actor, input }: Incoming<'acceptAsNewcomer'>): Promise<Offer> {
    const { rid, name, sex, age, bloodGroup, phone } = input;
    const { uid } = actor;
    await this.requests.get(rid);
    await this.serviceClient.call('fillProfileGaps', { uid, name, sex, bloodGroup, phone });
    await this.donors.update(uid, { estimatedBirthDay: latestBirthDay(age, this.clock.today()) });
    await this.carriedDeferrals.resume(uid);

    const answer = await this.pledges.accept({ rid, uid }, input);
    const offer = await this.of({ rid, uid }, actor);
    return 'details' in answer ? offer : { ...offer, refusal: answer };
  }
}
