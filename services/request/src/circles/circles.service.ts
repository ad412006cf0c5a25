import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { EventData } from '@veersetu/contracts/events';
import { MAX_UNATTENDED } from '@veersetu/domain/circles/limits';
import type { Day } from '@veersetu/domain/time/days';
import { found } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { changedFields } from '@veersetu/platform/mongo/changed-fields';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { FormHolder } from '../forms/form-holder.js';
import { end } from '../requests/lifecycle.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { Circle } from './circle.schema.js';
import { TurnsService } from './turns.service.js';

/** Every write to a circle goes through here, with its requests and events in one transaction. */
@Injectable()
export class CirclesService extends FormHolder {
  constructor(
    @InjectModel(Circle.name) private readonly circles: Model<Circle>,
    private readonly requestsRepository: RequestsRepository,
    private readonly requests: RequestsService,
    private readonly turns: TurnsService,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {
    super();
  }

  async holdsForm(formId: string, except: string): Promise<boolean> {
    return (await this.circles.exists({ formId, _id: { $ne: except } })) !== null;
  }

  async get(circleId: string): Promise<Circle> {
    return found(await this.circles.findById(circleId)).toObject();
  }

  /** `edit` finds the circle up to date, and changes it in place or refuses by throwing. It may run twice. */
  change(
    circleId: string,
    edit?: (circle: Circle, now: Date) => Promise<void> | void,
  ): Promise<Circle> {
    return this.transactions.run(async () => {
      const now = this.clock.now();
      const before = structuredClone(await this.get(circleId));
      const circle = structuredClone(before);
      if (!circle.closedAt) await this.turns.catchUp(circle, now);
      await edit?.(circle, now);
      if (await this.requestsRepository.exists({ caseId: circle.caseId, closedAsFalse: true })) {
        await this.close(circle, 'false', now);
      }
      if (await this.requestsRepository.exists({ caseId: circle.caseId, patientDied: true })) {
        await this.close(circle, 'patientDied', now);
      }
      if (circle.unattended >= MAX_UNATTENDED) await this.close(circle, 'unattended', now);
      if (!circle.closedAt) await this.turns.proceed(circle, now);
      const changed = changedFields(before, circle);
      if (Object.keys(changed).length > 0)
        await this.circles.updateOne({ _id: circleId }, changed, { runValidators: true });
      return circle;
    });
  }

  /** For use inside `change`. The circle is left due, so that its form is deleted. */
  async close(
    circle: Circle,
    why: EventData<'circle.closed'>['why'] | 'patientDied',
    now: Date,
  ): Promise<void> {
    if (circle.closedAt) return;
    const { _id: circleId, carer } = circle;
    const members = circle.members.map(({ uid }) => uid);
    await this.cancelCurrent(circle, now);
    Object.assign(circle, { closedAt: now, dueAt: now, patient: null, members: [], barred: [] });
    // The family tells the circle of a death, in its own words and its own time.
    if (why === 'patientDied') return;
    await this.outbox.add('circle.closed', circleId, { circleId, carer, members, why });
  }

  /** For use inside `change`. `movedTo` is the transfusion's new day, if it is only put off. */
  async cancelCurrent(circle: Circle, now: Date, movedTo: Day | null = null): Promise<void> {
    if (!circle.current) return;
    await this.requests.change(circle.current.rid, circle.carer, (request) => {
      if (request.status !== 'open') return;
      request.movedTo = movedTo;
      end(request, 'cancelled', now);
    });
    circle.current = null;
  }
}
