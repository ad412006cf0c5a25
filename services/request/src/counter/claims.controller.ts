import { Controller } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { LinkedCentre } from '@veersetu/contracts/calls/centres';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { CLAIM_KM } from '@veersetu/domain/centres/limits';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Clock } from '@veersetu/platform/time/clock';
import { openNeeds } from '../requests/patient-case.js';
import { needOf, RequestPresenter } from '../requests/request.presenter.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { namesLoosely } from './names-loosely.js';

/** A claim opens a patient's details to the centre, so it is narrow, audited, and told to the family. */
@Controller()
export class ClaimsController {
  constructor(
    private readonly requestsService: RequestsService,
    private readonly requestsRepository: RequestsRepository,
    private readonly requestPresenter: RequestPresenter,
    private readonly knownPartnersService: KnownPartnersService,
    private readonly places: PlaceDirectory,
    private readonly serviceClient: ServiceClient,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  @Handles('listClaimableRequests')
  async list({ actor, input }: Incoming<'listClaimableRequests'>): Answer<'listClaimableRequests'> {
    const { partnerId, offset, limit } = input;
    const centre = await this.serviceClient.call('getCentreDetails', { partnerId }, actor);
    if (actor.key?.test) return { items: [], total: 0 };
    const near = this.places.within(this.anchorOf(centre), CLAIM_KM).map(({ pincode }) => pincode);
    const open = await this.requestsRepository.findOpen({ anchor: near, centreId: null });
    const all = open.filter((request) => this.mayClaim(centre, request));
    const items = all.slice(offset, offset + limit).map((it) => needOf(it, this.clock.now()));
    return { items, total: all.length };
  }

  @Handles('claimRequest')
  async claim({
    actor,
    input: { partnerId, rid },
  }: Incoming<'claimRequest'>): Answer<'claimRequest'> {
    const centre = await this.serviceClient.call('getCentreDetails', { partnerId }, actor);
    await this.move(actor, rid, centre.centreId, async (request) => {
      if (request.centreId === centre.centreId) return;
      if (!this.mayClaim(centre, request)) throw new Problem('NOT_CLAIMABLE');
      await this.auditService.recordFor(partnerId, actor, 'request.claimed', rid);
    });
    return this.requestPresenter.forManager(await this.requestsService.get(rid));
  }

  @Handles('disclaimRequest')
  async disclaim({
    actor,
    input: { partnerId, rid },
  }: Incoming<'disclaimRequest'>): Answer<'disclaimRequest'> {
    const { centreId } = await this.knownPartnersService.checkCentreStaff(actor, partnerId);
    await this.move(actor, rid, null, async (request) => {
      if (request.centreId !== centreId) throw new Problem('NOT_FOUND');
      if (request.shelf) throw new Problem('NO_PATIENT');
      await this.auditService.recordFor(partnerId, actor, 'request.disclaimed', rid);
    });
    return {};
  }

  /** The hospital belongs to the case, so all its open needs go together. */
  private async move(
    actor: Actor,
    rid: string,
    centreId: string | null,
    check: (request: BloodRequest) => Promise<void>,
  ): Promise<void> {
    const { caseId, test } = await this.requestsService.get(rid);
    if (test || actor.key?.test) throw new Problem('FORBIDDEN');
    await this.requestsService.withCase(caseId, async (needs) => {
      const named = openNeeds(needs).find(({ _id }) => _id === rid);
      if (!named) throw new Problem('REQUEST_ENDED');
      await check(named);
      for (const { _id } of openNeeds(needs).filter((it) => it.centreId === named.centreId))
        await this.requestsService.change(_id, actor.uid, (need) => (need.centreId = centreId));
    });
  }

  private mayClaim(
    centre: LinkedCentre,
    { centreId, anchor, pincode, hospital }: BloodRequest,
  ): boolean {
    if (centreId !== null || this.places.kmBetween(this.anchorOf(centre), anchor) > CLAIM_KM)
      return false;
    return pincode === centre.pinCode || namesLoosely(hospital, centre);
  }

  private anchorOf({ pinCode, city }: LinkedCentre): string {
    return this.places.anchor(pinCode, city);
  }
}
