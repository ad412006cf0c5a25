import { Injectable } from '@nestjs/common';
import type { MyPledge } from '@veersetu/contracts/calls/request-views';
import { QUIET_AFTER_DECLINE, QUIET_AFTER_TURNED_AWAY } from '@veersetu/domain/requests/limits';
import { isFull, livePledges } from '@veersetu/domain/requests/progress';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { after } from '@veersetu/domain/time/durations';
import type { Answer, Incoming, Result } from '@veersetu/platform/calls/handles';
import { found, notFoundAsNull, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { ContactViewsService } from '../abuse/contact-views.service.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { isReady, type ReadyDonor } from '../donors/donor.schema.js';
import { unfitness } from '../donors/fitness.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { TrackRecordsService } from '../alerts/track-records.service.js';
import { RequestAuditService } from '../requests/request-audit.service.js';
import { RequestPresenter } from '../requests/request.presenter.js';
import type { BloodRequest, Pledge } from '../requests/request.schema.js';
import { RequestsService } from '../requests/requests.service.js';
import { RequestPolicy } from '../requests/request.policy.js';
import { arrivalOf } from '../requests/arrival.js';

function refusalOf(request: BloodRequest, donor: ReadyDonor, now: Date): Result<'accept'> | null {
  if (request.test) return { code: 'REQUEST_UNKNOWN' };
  if (request.status !== 'open') return { code: 'REQUEST_ENDED' };
  if (request.requester === donor._id) return { code: 'OWN_REQUEST' };
  if (donor.held) return { code: 'ACCOUNT_HELD' };
  const unfit = unfitness(donor, request, dayOf(now));
  if (unfit) return unfit;
  if (donor.pledgedTo && donor.pledgedTo !== request._id) return { code: 'PLEDGED_ELSEWHERE' };
  return isFull(request) ? { code: 'REQUEST_FULL' } : null;
}

/** A donor's pledge that has led to no donation. They have at most one on a request. */
const isUnspent = (pledge: Pledge, uid: string): boolean =>
  pledge.donor === uid && !pledge.vid && !pledge.saysDonated;

@Injectable()
export class PledgesService {
  constructor(
    private readonly requests: RequestsService,
    private readonly policy: RequestPolicy,
    private readonly requestAudit: RequestAuditService,
    private readonly donors: DonorsRepository,
    private readonly alerts: AlertsService,
    private readonly records: TrackRecordsService,
    private readonly presenter: RequestPresenter,
    private readonly contactViews: ContactViewsService,
    private readonly keyring: Keyring,
    private readonly outbox: Outbox,
  ) {}

  async accept({ actor: { uid }, input }: Incoming<'accept'>): Answer<'accept'> {
    const { name, phone } = await this.donors.refresh(uid);
    if (!name || !phone || !isReady(await this.donors.get(uid)))
      return { code: 'PROFILE_INCOMPLETE' };

    const change = this.requests.change(input.rid, uid, async (request, now): Answer<'accept'> => {
      const today = dayOf(now);
      const show = async (pledge: Pledge): Promise<MyPledge> => {
        await this.contactViews.note(uid, request, today);
        return this.presenter.forDonor(request, pledge);
      };
      const live = livePledges(request).find(({ donor }) => donor === uid);
      if (live) return { code: 'ALREADY_PLEDGED', ...(await show(live)) };

      const donor = await this.donors.get(uid);
      if (!isReady(donor)) return { code: 'PROFILE_INCOMPLETE' };
      const refusal = refusalOf(request, donor, now);
      if (!refusal || refusal.code === 'REQUEST_FULL') await this.records.noteYes(request._id, uid);
      if (refusal) return refusal;
      if (!(await this.contactViews.allows(uid, request, today))) {
        return { code: 'TOO_MANY_CONTACTS', eligibleFrom: addDays(today, 1) };
      }

      const pledge: Pledge = {
        id: request.pledges.find((earlier) => isUnspent(earlier, uid))?.id ?? newId(),
        donor: uid,
        status: 'pledged',
        contact: this.keyring.seal({ name, phone }),
        phoneHidden: input.hidePhone || !(await this.donors.isInGoodStanding(request.requester)),
        bloodGroup: donor.bloodGroup,
        bombay: donor.bombay === true,
        pledgedAt: now,
        ...arrivalOf(request, input.arriveBy, now),
        saysDonated: null,
        vid: null,
      };
      // Someone who changes their mind joins the end of the line.
      request.pledges = [...request.pledges.filter(({ id }) => id !== pledge.id), pledge];
      return { code: 'OPEN', ...(await show(pledge)) };
    });
    return (await change.catch(notFoundAsNull))?.result ?? { code: 'REQUEST_UNKNOWN' };
  }

  async decline(rid: string, uid: string): Answer<'decline'> {
    const change = this.requests.change(rid, uid, async (request, now): Answer<'decline'> => {
      if (request.status !== 'open') return { code: 'REQUEST_ENDED' };
      if (request.requester === uid) return { code: 'OWN_REQUEST' };
      const pledge = request.pledges.find((it) => isUnspent(it, uid));
      if (pledge) pledge.status = 'withdrawn';
      await this.alerts.mute(rid, uid);
      await this.donors.keepQuiet(uid, after(now, QUIET_AFTER_DECLINE));
      const { circleId } = request;
      if (circleId) await this.outbox.add('circle.stirred', rid, { circleId });
      return { code: 'DECLINED' };
    });
    return (await change.catch(notFoundAsNull))?.result ?? { code: 'REQUEST_UNKNOWN' };
  }

  async markFailed(
    { actor, input }: Pick<Incoming<'markNotCome'>, 'actor' | 'input'>,
    status: 'notCome' | 'turnedAway',
  ): Answer<'markNotCome'> {
    const marked = await this.requests.change(input.rid, actor.uid, async (request, now) => {
      const standing = await this.policy.toFollow(actor, request);
      const pledge = found(request.pledges.find(({ id }) => id === input.id));
      if (pledge.status === 'donated') throw new Problem('ALREADY_DONATED');
      if (pledge.status === 'withdrawn') throw new Problem('PLEDGE_WITHDRAWN');
      if (pledge.status === status) return;
      if (status === 'turnedAway' && !request.test) {
        await this.donors.keepQuiet(pledge.donor, after(now, QUIET_AFTER_TURNED_AWAY));
      }
      pledge.status = status;
      await this.requestAudit.note(actor, standing, 'request.pledge-released', input.rid);
    });
    return this.presenter.forManager(marked.request);
  }
}
