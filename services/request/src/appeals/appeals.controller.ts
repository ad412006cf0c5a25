import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { COMPONENTS, giftAskedFor } from '@veersetu/domain/blood/components';
import { slotsOf } from '@veersetu/domain/centres/arrival-times';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { unitsGiven } from '@veersetu/domain/requests/progress';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { checkDates } from '../filing/check-dates.js';
import { KnownCentresRepository } from '../requests/known-centres.repository.js';
import { end } from '../requests/lifecycle.js';
import { standingOf } from '../requests/request.policy.js';
import { RequestPresenter } from '../requests/request.presenter.js';
import { changedSince, type Patient } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { NO_PATIENT } from '../requests/retention.worker.js';

const NOBODY: Patient = { ...NO_PATIENT, name: '' };

@Controller()
export class AppealsController {
  constructor(
    private readonly requestsService: RequestsService,
    private readonly requestsRepository: RequestsRepository,
    private readonly requestPresenter: RequestPresenter,
    private readonly knownCentresRepository: KnownCentresRepository,
    private readonly knownPartnersService: KnownPartnersService,
    private readonly places: PlaceDirectory,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  @Handles('openAppeal')
  async open({ actor, input }: Incoming<'openAppeal'>): Answer<'openAppeal'> {
    const {
      partnerId,
      bloodGroup,
      bloodType: component,
      bloodUnit: units,
      neededBy,
      reference,
    } = input;
    const {
      centreId,
      city,
      pinCode: pincode,
      ...centre
    } = await this.serviceClient.call('getCentreDetails', { partnerId }, actor);
    const [now, test] = [this.clock.now(), actor.key?.test ?? false];
    checkDates({ neededBy }, now);
    if (neededBy <= now) throw badField('neededBy', 'inPast');
    if (centre.hours && slotsOf(centre.hours, neededBy, now).length === 0)
      throw badField('neededBy', 'closedUntilThen');

    return this.transactions.run(async () => {
      // The hours may be newer than this service's copy. The write also makes two appeals at once take turns.
      const hasSaid = Boolean(centre.phone ?? centre.hours ?? centre.directions);
      await this.knownCentresRepository.store(centreId, hasSaid ? centre : null);
      const sameGift = COMPONENTS.filter((it) => giftAskedFor(it) === giftAskedFor(component));
      const twin = {
        centreId,
        endedAt: null,
        shelf: true,
        test,
        bloodGroup,
        component: { $in: sameGift },
      };
      if (await this.requestsRepository.exists(twin)) throw new Problem('APPEAL_OPEN');
      const appeal = await this.requestsService.open({
        ...{ shelf: true, requester: actor.uid, partnerId, test, reference },
        ...{ bloodGroup, component, units, neededBy, anyGroup: false },
        ...{
          hospital: centre.name,
          centreId,
          city,
          pincode,
          anchor: this.places.anchor(pincode, city),
        },
        patient: this.keyring.seal(NOBODY),
      });
      await this.auditService.recordFor(partnerId, actor, 'appeal.opened', appeal._id);
      return this.requestPresenter.forManager(appeal);
    });
  }

  @Handles('listAppeals')
  async list({ actor, input }: Incoming<'listAppeals'>): Answer<'listAppeals'> {
    const { partnerId, status, since } = input;
    const partner = await this.knownPartnersService.checkStaff(actor, partnerId);
    const own = { partnerId, test: actor.key?.test ?? false, shelf: true };
    const filter = { ...own, ...(status && { status }), ...changedSince(since) };
    // Only an open one has a timer.
    return this.requestsRepository.page(filter, { timerAt: -1, endedAt: -1 }, input, (appeal) =>
      this.requestPresenter.forManager(appeal, standingOf(partner, appeal)),
    );
  }

  @Handles('amendAppeal')
  async amend({ actor, input }: Incoming<'amendAppeal'>): Answer<'amendAppeal'> {
    const { partnerId, rid, bloodUnit: units, neededBy } = input;
    const partner = await this.knownPartnersService.checkStaff(actor, partnerId);
    const { request } = await this.requestsService.change(rid, actor.uid, async (appeal, now) => {
      const isOwn =
        appeal.shelf &&
        appeal.partnerId === partnerId &&
        appeal.test === (actor.key?.test ?? false);
      if (!isOwn) throw new Problem('NOT_FOUND');
      if (appeal.status !== 'open') throw new Problem('REQUEST_ENDED');
      if (neededBy && neededBy < appeal.neededBy) throw badField('neededBy', 'onlyLater');
      if (neededBy && neededBy > appeal.neededBy) checkDates({ neededBy }, now);
      if (units && units < unitsGiven(appeal)) throw badField('bloodUnit', 'unitsBelowGiven');
      appeal.units = units ?? appeal.units;
      appeal.neededBy = neededBy ?? appeal.neededBy;
      await this.auditService.recordFor(partnerId, actor, 'appeal.amended', rid);
    });
    return this.requestPresenter.forManager(request, standingOf(partner, request));
  }

  /** Donors must not be sent to a counter that nobody can run. */
  @OnEvent('partner.changed')
  async endOrphans({ data: { partnerId } }: Event<'partner.changed'>): Promise<void> {
    const open = { partnerId, status: 'open', shelf: true } as const;
    if (!(await this.requestsRepository.exists(open))) return;
    const { active, centreId } = await this.serviceClient.call('describePartner', { partnerId });
    for (const rid of await this.requestsRepository.idsOf(open)) {
      await this.requestsService.change(rid, null, (appeal, now) => {
        if (appeal.status === 'open' && (!active || appeal.centreId !== centreId))
          end(appeal, 'cancelled', now);
      });
    }
  }
}
