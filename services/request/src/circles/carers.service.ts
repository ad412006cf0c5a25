import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import {
  CIRCLES_A_CARER,
  INTERVAL_DAYS,
  MAX_CANCELLED_A_DAY,
} from '@veersetu/domain/circles/limits';
import { neededByOn, stageAt } from '@veersetu/domain/circles/timetable';
import { NEEDED_BY } from '@veersetu/domain/requests/limits';
import { unitsGiven } from '@veersetu/domain/requests/progress';
import { addDays, dayOf, type Day } from '@veersetu/domain/time/days';
import { after, before, DAY } from '@veersetu/domain/time/durations';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { AllowancesService } from '../filing/allowances.service.js';
import { SubmissionsService } from '../filing/submissions.service.js';
import { FormsService } from '../forms/forms.service.js';
import { moveDeadline } from '../requests/arrival.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { Circle } from './circle.schema.js';
import { CirclesService } from './circles.service.js';

export function checkCarer({ uid }: Actor, { carer }: Circle): void {
  if (uid !== carer) throw new Problem('FORBIDDEN');
}

function checkDay(day: Day, today: Day): void {
  if (day <= today || day > addDays(today, INTERVAL_DAYS.max))
    throw badField('nextDate', 'transfusionDay');
}

/** A day that is nearer to a transfusion whose blood is given than to the next one moves that one. */
const isCoveredMoved = ({ givenFor, intervalDays }: Circle, day: Day, today: Day): boolean =>
  givenFor !== null && givenFor >= today && day < addDays(givenFor, Math.ceil(intervalDays / 2));

/** What a carer does with their circle. */
@Injectable()
export class CarersService {
  constructor(
    @InjectModel(Circle.name) private readonly model: Model<Circle>,
    private readonly allowances: AllowancesService,
    private readonly requestsRepository: RequestsRepository,
    private readonly circles: CirclesService,
    private readonly requests: RequestsService,
    private readonly submissions: SubmissionsService,
    private readonly files: FileStore,
    private readonly forms: FormsService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async start({ actor: { uid: carer }, input, file }: Incoming<'createCircle'>): Promise<Circle> {
    const { nextDate: nextOn, intervalDays } = input;
    const createdAt = this.clock.now();
    checkDay(nextOn, dayOf(createdAt));
    // The schema keeps those of a request's fields that a circle has.
    const fields = await this.submissions.read({ ...input, bloodType: 'DRC' });
    const formId = await this.files.save(file);
    try {
      return await this.transactions.run(async () => {
        await this.countCircle(carer, createdAt);
        const made = { ...fields, carer, createdAt, formId, nextOn, intervalDays };
        return this.circles.change((await new this.model(made).save())._id);
      });
    } finally {
      await this.forms.discardIfUnused([formId]);
    }
  }

  amend({ actor, input }: Incoming<'amendCircle'>): Promise<Circle> {
    return this.circles.change(input.circleId, async (circle, now) => {
      checkCarer(actor, circle);
      if (circle.closedAt) throw new Problem('CIRCLE_CLOSED');
      circle.unattended = 0;
      circle.intervalDays = input.intervalDays ?? circle.intervalDays;
      const { nextDate = circle.nextOn, bloodUnit = circle.units } = input;
      const isResized = bloodUnit !== circle.units;
      circle.units = bloodUnit;
      const isMoved = nextDate !== circle.nextOn;
      if (isMoved) await this.move(circle, nextDate, now);
      if (!circle.current) return;

      await this.requests.change(circle.current.rid, actor.uid, (request) => {
        if (request.status !== 'open') throw new Problem('REQUEST_ENDED');
        if (isResized) request.units = bloodUnit;
        if (request.units < unitsGiven(request)) throw badField('bloodUnit', 'unitsBelowGiven');
        if (isMoved) moveDeadline(request, neededByOn(circle.nextOn), now);
      });
    });
  }

  close({ actor, input }: Incoming<'closeCircle'>): Promise<Circle> {
    return this.circles.change(input.circleId, (circle, now) => {
      checkCarer(actor, circle);
      return this.circles.close(circle, 'carer', now);
    });
  }

  /** An open request moves with its donors, unless the new day is further off than a request can be. */
  private async move(circle: Circle, day: Day, now: Date): Promise<void> {
    checkDay(day, dayOf(now));
    if (isCoveredMoved(circle, day, dayOf(now))) {
      circle.givenFor = day;
      circle.nextOn = addDays(day, circle.intervalDays);
    } else circle.nextOn = day;
    if (neededByOn(circle.nextOn) > after(now, NEEDED_BY.max))
      await this.circles.cancelCurrent(circle, now, circle.nextOn);
    if (circle.current || !stageAt(circle.nextOn, now)) return;

    const needs = await this.requestsRepository.ofCase(circle.caseId);
    const cancelled = needs.filter(
      ({ circleId, status, endedAt }) =>
        circleId && status === 'cancelled' && endedAt && endedAt > before(now, DAY),
    );
    if (cancelled.length >= MAX_CANCELLED_A_DAY)
      throw new Problem('TOO_FAST', { retryAfterMs: DAY });
  }

  private async countCircle(carer: string, now: Date): Promise<void> {
    await this.allowances.countCircle(carer);
    const counting = [
      { closedAt: null },
      { createdAt: { $gt: before(now, CIRCLES_A_CARER.period) } },
    ];
    if ((await this.model.countDocuments({ carer, $or: counting })) >= CIRCLES_A_CARER.max) {
      throw new Problem('TOO_MANY_CIRCLES');
    }
  }
}
