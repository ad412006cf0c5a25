import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { CIRCLE_SIZE } from '@veersetu/domain/circles/limits';
import { livePledges } from '@veersetu/domain/requests/progress';
import { dayOf } from '@veersetu/domain/time/days';
import { DAY } from '@veersetu/domain/time/durations';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { AttemptLimiter } from '@veersetu/platform/limits/attempt-limiter';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import type { Model } from 'mongoose';
import { isReady, type Donor } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { unfitness } from '../donors/fitness.js';
import { RequestsService } from '../requests/requests.service.js';
import { checkCarer } from './carers.service.js';
import { needOfCircle } from './circle-need.js';
import { Circle } from './circle.schema.js';
import { CirclesService } from './circles.service.js';

/** Each joining and leaving mails the carer, so this keeps anyone from flooding their inbox. */
const JOINS = { max: 10, period: DAY };

/** Someone who is only resting may join. Their turn waits for them. */
function checkJoiner(circle: Circle, donor: Donor, now: Date): void {
  if (circle.closedAt) throw new Problem('CIRCLE_CLOSED');
  if ([circle.carer, ...circle.barred].includes(donor._id)) throw new Problem('CIRCLE_BARRED');
  if (circle.members.length >= CIRCLE_SIZE.max) throw new Problem('CIRCLE_FULL');
  if (donor.held) throw new Problem('ACCOUNT_HELD');
  if (!isReady(donor)) throw new Problem('PROFILE_NEEDED');
  const unfit = unfitness(donor, needOfCircle(circle), dayOf(now));
  if (!unfit) return;
  if (!('eligibleFrom' in unfit)) throw new Problem(unfit.code);
  if (unfit.code === 'TOO_YOUNG' || !unfit.eligibleFrom) throw new Problem('CANNOT_GIVE');
}

/** How donors come into a circle and go out of it. */
@Injectable()
export class MembershipsService {
  constructor(
    @InjectModel(Circle.name) private readonly model: Model<Circle>,
    private readonly circles: CirclesService,
    private readonly requests: RequestsService,
    private readonly donors: DonorsRepository,
    private readonly keyring: Keyring,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly outbox: Outbox,
  ) {}

  async join({
    actor: { uid },
    input: { circleId, notRelative },
  }: Incoming<'joinCircle'>): Promise<Circle> {
    if (!notRelative) throw badField('notRelative', 'relative');
    await this.attemptLimiter.spend([JOINS, 'join-circle', uid]);
    const { name } = await this.donors.refresh(uid);
    if (!name) throw new Problem('PROFILE_NEEDED');
    const joining = this.circles.change(circleId, async (circle, now) => {
      if (circle.members.some((member) => member.uid === uid)) return;
      checkJoiner(circle, await this.donors.get(uid), now);
      const id = newId();
      circle.members.push({ id, uid, name: this.keyring.seal(name), joinedAt: now });
      await this.outbox.add('circle.joined', circleId, {
        circleId,
        carer: circle.carer,
        uid,
        memberId: id,
      });
    });
    return joining.catch((error: unknown) => {
      throw isDuplicate(error) ? new Problem('IN_ANOTHER_CIRCLE') : error;
    });
  }

  leave(circleId: string, uid: string): Promise<Circle> {
    return this.circles.change(circleId, async (circle) => {
      if (!circle.members.some((member) => member.uid === uid)) return;
      await this.takeOut(circle, uid, uid);
      await this.outbox.add('circle.left', circleId, { circleId, carer: circle.carer });
    });
  }

  remove({ actor, input: { circleId, id } }: Incoming<'removeCircleMember'>): Promise<Circle> {
    return this.circles.change(circleId, async (circle) => {
      checkCarer(actor, circle);
      const { uid } = found(circle.members.find((member) => member.id === id));
      await this.takeOut(circle, uid, actor.uid);
      circle.barred.push(uid);
      await this.outbox.add('circle.removed', circleId, { circleId, uid });
    });
  }

  /** The carer knows a member by name, so a corrected one must reach them. */
  async followName(uid: string): Promise<void> {
    const joined = await this.model.exists({ 'members.uid': uid });
    const name = joined && (await this.donors.refresh(uid)).name;
    if (!joined || !name) return;
    await this.circles.change(joined._id, ({ members }) => {
      const member = members.find((it) => it.uid === uid);
      if (member && this.keyring.open(member.name) !== name) member.name = this.keyring.seal(name);
    });
  }

  /** A pledge is released, not withdrawn, so that blood already given can still be confirmed. */
  private async takeOut(circle: Circle, uid: string, by: string): Promise<void> {
    circle.members = circle.members.filter((member) => member.uid !== uid);
    if (!circle.current) return;
    await this.requests.change(circle.current.rid, by, (request) => {
      for (const pledge of livePledges(request))
        if (pledge.donor === uid) pledge.status = 'released';
    });
  }
}
