import { reliabilityOf } from '@veersetu/domain/matching/keenness';
import { Injectable } from '@nestjs/common';
import type { Parsed } from '@veersetu/contracts/calls';
import type { Refusal } from '@veersetu/contracts/calls/pledges';
import type { MyPledge } from '@veersetu/contracts/calls/request-views';
import { MAX_LATE_PLEDGES, QUIET_AFTER_DECLINE } from '@veersetu/domain/requests/limits';
import {
  isConfirmationOpen,
  isFull,
  isLate,
  latePledges,
  livePledges,
} from '@veersetu/domain/requests/progress';
import { SETBACKS, type Setback } from '@veersetu/domain/requests/statuses';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { after } from '@veersetu/domain/time/durations';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { found, notFoundAsNull, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { ContactViewsService } from '../abuse/contact-views.service.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { TrackRecordsService } from '../alerts/track-records.service.js';
import { DeferralsService } from '../deferrals/deferrals.service.js';
import { Donor, giverOf } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { arrivalOf } from '../requests/arrival.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { RequestAuditService } from '../requests/request-audit.service.js';
import { RequestPolicy } from '../requests/request.policy.js';
import { RequestPresenter } from '../requests/request.presenter.js';
import type { BloodRequest, Pledge } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import type { Answerer } from './answer-tokens.service.js';
import { refusalOf } from './refusal.js';

type Yes = Pick<Parsed<'accept'>, 'arriveBy' | 'hidePhone'>;

/** A donor's pledge that has led to no donation. They have at most one on a request. */
const isUnspent = (pledge: Pledge, uid: string): boolean =>
  pledge.donor === uid && !pledge.vid && !pledge.saysDonated;

/** A repeat changes nothing, unless the donor was asked again or can now come in time. */
const isRenewedBy = (live: Pledge, { arriveBy }: Yes, request: BloodRequest, now: Date): boolean =>
  live.unconfirmed === true ||
  (live.late === true && arriveBy !== undefined && !isLate(arriveBy, request.neededBy, now));

@Injectable()
export class PledgesService {
  constructor(
    private readonly requests: RequestsService,
    private readonly requestsRepository: RequestsRepository,
    private readonly policy: RequestPolicy,
    private readonly requestAudit: RequestAuditService,
    private readonly donors: DonorsRepository,
    private readonly alerts: AlertsService,
    private readonly records: TrackRecordsService,
    private readonly presenter: RequestPresenter,
    private readonly contactViews: ContactViewsService,
    private readonly deferralsService: DeferralsService,
    private readonly donorChanges: DonorChangesService,
    private readonly transactions: Transactions,
    private readonly keyring: Keyring,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Why a yes would be refused. */
  async check(request: BloodRequest, donor: Donor, now: Date): Promise<Refusal | null> {
    const refusal = refusalOf(request, donor, now);
    if (refusal || (await this.contactViews.allows(donor._id, request, dayOf(now)))) return refusal;
    return { code: 'TOO_MANY_CONTACTS', eligibleFrom: addDays(dayOf(now), 1) };
  }

  async accept({ rid, uid, channel }: Answerer, yes: Yes): Answer<'accept'> {
    const refused = await this.refuseAtOnce(rid, uid);
    if (refused) return { eligibleFrom: null, ...refused };
    const { name, phone } = await this.donors.refresh(uid);
    if (!name || !phone || !giverOf(await this.donors.get(uid)))
      return { code: 'PROFILE_INCOMPLETE' };

    const change = this.requests.change(rid, uid, async (request, now): Answer<'accept'> => {
      const show = async (pledge: Pledge): Promise<MyPledge> => {
        await this.contactViews.note(uid, request, dayOf(now));
        return this.presenter.forDonor(request, pledge);
      };
      const earlier = request.pledges.find((it) => isUnspent(it, uid));
      const live = earlier?.status === 'pledged' ? earlier : undefined;
      if (live && !isRenewedBy(live, yes, request, now))
        return { code: 'ALREADY_PLEDGED', ...(await show(live)) };

      const donor = await this.donors.get(uid);
      const refusal = await this.check(request, donor, now);
      if (!request.shelf && (!refusal || refusal.code === 'REQUEST_FULL'))
        await this.records.noteYes(rid, uid, channel);
      if (refusal) return { eligibleFrom: null, ...refusal };

      const arrival = arrivalOf(request, yes.arriveBy, now);
      const othersLate = latePledges(request).filter((it) => it !== live).length;
      if (arrival.late && othersLate >= MAX_LATE_PLEDGES) return { code: 'TOO_LATE' };

      if (!request.shelf && donor.shelfPledge) await this.releaseFromAppeal(donor.shelfPledge, uid);

      const pledge: Pledge = {
        id: earlier?.id ?? newId(),
        donor: uid,
        status: 'pledged',
        contact: this.keyring.seal({ name, phone }),
        phoneHidden:
          yes.hidePhone ||
          live?.phoneHidden === true ||
          !(await this.donors.isInGoodStanding(request.requester)),
        bloodGroup: found(donor.bloodGroup),
        bombay: donor.bombay === true,
        reliability: reliabilityOf(donor),
        pledgedAt: now,
        ...arrival,
        setback: SETBACKS.find((it) => it === earlier?.status) ?? earlier?.setback ?? null,
        saysDonated: null,
        vid: null,
      };
      // Someone who changes their mind joins the end of the line.
      request.pledges = [...request.pledges.filter(({ id }) => id !== pledge.id), pledge];
      return { code: 'OPEN', ...(await show(pledge)) };
    });
    return (await change.catch(notFoundAsNull))?.result ?? { code: 'REQUEST_UNKNOWN' };
  }

  /** The family must ring the right number, and the certificate bear the right name. */
  async followContact(uid: string): Promise<void> {
    const answered = await this.requestsRepository.answeredBy(uid);
    const current = answered.filter(({ endedAt }) => isConfirmationOpen(endedAt, this.clock.now()));
    if (current.length === 0) return;
    const { name, phone } = await this.donors.refresh(uid);
    if (!name || !phone) return;
    for (const { _id } of current) {
      await this.requests.change(_id, uid, ({ pledges }) => {
        for (const pledge of pledges.filter(({ donor }) => donor === uid)) {
          const was = this.keyring.open(pledge.contact);
          if (was.name !== name || was.phone !== phone)
            pledge.contact = this.keyring.seal({ name, phone });
        }
      });
    }
  }

  async decline({ rid, uid, channel }: Answerer): Answer<'decline'> {
    const change = this.requests.change(rid, uid, async (request, now): Answer<'decline'> => {
      if (request.status !== 'open') return { code: 'REQUEST_ENDED' };
      if (request.requester === uid) return { code: 'OWN_REQUEST' };
      const pledge = request.pledges.find((it) => isUnspent(it, uid));
      if (pledge) pledge.status = 'withdrawn';
      await this.records.noteNo(rid, uid, channel);
      await this.alerts.mute(rid, uid);
      // A no to a shelf must not keep a patient from asking.
      if (!request.shelf) await this.donors.keepQuiet(uid, after(now, QUIET_AFTER_DECLINE));
      const { circleId } = request;
      if (circleId) await this.outbox.add('circle.stirred', rid, { circleId });
      return { code: 'DECLINED' };
    });
    return (await change.catch(notFoundAsNull))?.result ?? { code: 'REQUEST_UNKNOWN' };
  }

  async markFailed(
    { actor, input }: Pick<Incoming<'markTurnedAway'>, 'actor' | 'input'>,
    status: Setback,
  ): Answer<'markNotCome'> {
    const mark = async (request: BloodRequest, now: Date): Promise<void> => {
      const standing = await this.policy.toFollow(actor, request);
      const pledge = found(request.pledges.find(({ id }) => id === input.id));
      if (pledge.status === 'donated') throw new Problem('ALREADY_DONATED');
      if (pledge.status === 'withdrawn') throw new Problem('PLEDGE_WITHDRAWN');
      const { deferredUntil } = input;
      if (deferredUntil) {
        const centre = await this.policy.toServe(actor, request);
        if (!isConfirmationOpen(request.endedAt, now)) throw new Problem('CONFIRMATION_CLOSED');
        const until = this.deferralsService.endOf(deferredUntil);
        const by = {
          uid: actor.uid,
          partnerId: centre._id,
          centreId: centre.centreId,
          centreName: centre.centreName ?? centre.name,
        };
        if (!request.test) await this.deferralsService.defer(pledge.donor, pledge.id, until, by);
        pledge.arrivedAt ??= now;
      } else if (status === 'turnedAway' && pledge.status !== status && !request.test) {
        await this.deferralsService.pause(pledge.donor);
      }
      if (pledge.status === status) return;
      pledge.status = pledge.setback = status;
      await this.requestAudit.note(actor, standing, 'request.pledge-released', input.rid);
    };
    return this.transactions.run(async () => {
      const { request } = await this.requests.change(input.rid, actor.uid, mark);
      // They may have said yes elsewhere since this pledge lapsed.
      if (input.deferredUntil && !request.test)
        await this.donorChanges.follow(
          found(request.pledges.find(({ id }) => id === input.id)).donor,
        );
      return this.presenter.forManager(request);
    });
  }

  /** A patient goes ahead of a shelf. */
  private async releaseFromAppeal(rid: string, uid: string): Promise<void> {
    await this.requests.change(rid, uid, (appeal) => {
      for (const pledge of livePledges(appeal))
        if (pledge.donor === uid) pledge.status = 'released';
    });
  }

  /**
   * Most yeses to a widely shared link come when it is full or over. Those need no other service
   * and no transaction, unless they answer an alert, which counts for the donor.
   */
  private async refuseAtOnce(rid: string, uid: string): Promise<Refusal | null> {
    const now = this.clock.now();
    const [request] = await this.requestsRepository.findByIds([rid]);
    if (!request || (request.status === 'open' && !isFull(request))) return null;
    if (request.timerAt && request.timerAt <= now) return null;
    if (request.pledges.some(({ donor }) => donor === uid)) return null;
    const [donor] = await this.donors.findMany([uid]);
    const refusal = donor && refusalOf(request, donor, now);
    if (refusal?.code === 'REQUEST_ENDED') return refusal;
    if (refusal?.code !== 'REQUEST_FULL') return null;
    const [alert] = await this.alerts.between([uid], [rid]);
    return alert?.sentAt && !alert.saidYes ? null : refusal;
  }
}
