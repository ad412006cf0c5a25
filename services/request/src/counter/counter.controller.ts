import { Controller } from '@nestjs/common';
import type { CounterRow } from '@veersetu/contracts/calls/counter';
import type { Event } from '@veersetu/contracts/events';
import { isConfirmationOpen } from '@veersetu/domain/requests/progress';
import { dayOf } from '@veersetu/domain/time/days';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Clock } from '@veersetu/platform/time/clock';
import { DonorsRepository } from '../donors/donors.repository.js';
import { KnownCentresRepository } from '../requests/known-centres.repository.js';
import { RequestPolicy } from '../requests/request.policy.js';
import { BloodRequest, type Pledge } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { CounterPresenter, isOnDay } from './counter.presenter.js';

/** The pledges on a centre's counter. `partner` joins them with its walk-ins. */
@Controller()
export class CounterController {
  constructor(
    private readonly requestsService: RequestsService,
    private readonly requestsRepository: RequestsRepository,
    private readonly requestPolicy: RequestPolicy,
    private readonly knownCentresRepository: KnownCentresRepository,
    private readonly donorsRepository: DonorsRepository,
    private readonly counterPresenter: CounterPresenter,
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  @Handles('listCounterPledges')
  async list({ input }: Incoming<'listCounterPledges'>): Answer<'listCounterPledges'> {
    const { partnerId, centreId, test, day } = input;
    const requests = await this.requestsRepository.atCounter(
      test ? { partnerId, test } : { centreId, test },
      day,
    );
    const listed = requests
      .flatMap((request) =>
        request.pledges.map((pledge) => ({
          request,
          pledge,
          isOnDay: isOnDay(request, pledge, day, this.clock.now()),
        })),
      )
      .filter((it) => it.isOnDay || it.pledge.status === 'pledged');
    const donors = await this.donorsRepository.findMany(listed.map(({ pledge }) => pledge.donor));
    const byUid = new Map(donors.map((donor) => [donor._id, donor]));
    return listed.map(({ request, pledge, ...rest }) => ({
      ...this.counterPresenter.row(centreId, request, pledge, byUid.get(pledge.donor)),
      ...rest,
      donor: pledge.donor,
    }));
  }

  @Handles('markArrived')
  arrived(incoming: Incoming<'markArrived'>): Answer<'markArrived'> {
    return this.withPledge(incoming, (pledge, { endedAt }, now) => {
      if (pledge.status === 'withdrawn') throw new Problem('PLEDGE_WITHDRAWN');
      if (!isConfirmationOpen(endedAt, now)) throw new Problem('CONFIRMATION_CLOSED');
      if (pledge.vid || (pledge.arrivedAt && dayOf(pledge.arrivedAt) === dayOf(now))) return;
      Object.assign(pledge, { arrivedAt: now, remindAt: null, unconfirmed: false });
    });
  }

  @Handles('undoArrived')
  undo(incoming: Incoming<'undoArrived'>): Answer<'undoArrived'> {
    return this.withPledge(incoming, (pledge) => {
      if (pledge.vid) throw new Problem('ALREADY_DONATED');
      pledge.arrivedAt &&= null;
    });
  }

  @OnEvent('centre.changed')
  async followCentre({ data: { centreId } }: Event<'centre.changed'>): Promise<void> {
    const { details } = await this.serviceClient.call('describeCentre', { centreId });
    await this.knownCentresRepository.store(centreId, details);
    for (const rid of await this.requestsRepository.idsOf({ centreId, endedAt: null })) {
      await this.requestsService.change(rid, null, (request) => {
        if (request.centreId === centreId) request.centre = details;
      });
    }
  }

  private async withPledge(
    { actor, input }: Incoming<'markArrived' | 'undoArrived'>,
    edit: (pledge: Pledge, request: BloodRequest, now: Date) => void,
  ): Promise<CounterRow> {
    const { request, result } = await this.requestsService.change(
      input.rid,
      actor.uid,
      async (it, now) => {
        const { centreId } = await this.requestPolicy.toServe(actor, it);
        const pledge = found(it.pledges.find(({ id }) => id === input.id));
        edit(pledge, it, now);
        return { centreId, pledge };
      },
    );
    const [donor] = await this.donorsRepository.findMany([result.pledge.donor]);
    return this.counterPresenter.row(result.centreId, request, result.pledge, donor);
  }
}
