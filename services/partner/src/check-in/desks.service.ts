import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import { isDeskOpen, lastDeskDay } from '@veersetu/domain/camps/camps';
import type { Day } from '@veersetu/domain/time/days';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { requireRole, type CampRole } from '../camps/camp.policy.js';
import { Camp } from '../camps/camp.schema.js';
import { CampsService } from '../camps/camps.service.js';
import { CounterDay, isCounterDay } from './counter-day.schema.js';

/** Where people are checked in and donations confirmed: a camp, or a day at a centre's counter. */
export interface Desk {
  id: string;
  day: Day;
  place: string;
  city: string;
  organization: string | null;
  /** Null at a counter. */
  camp: Camp | null;
}

export const deskOfCamp = (camp: Camp): Desk => ({
  ...{ id: camp._id, day: camp.day, place: camp.address, city: camp.city, camp },
  organization: camp.partnerId && camp.host,
});

const deskOfDay = ({ _id: id, day, place, city, organization }: CounterDay): Desk => ({
  id,
  day,
  place,
  city,
  organization,
  camp: null,
});

/** What a call names as `campId`, or the counter's own calls have found after checking the caller's right. */
export type DeskRef = { campId: string } | { counterDayId: string };

export const refOf = (deskId: string): DeskRef =>
  isCounterDay(deskId) ? { counterDayId: deskId } : { campId: deskId };

@Injectable()
export class DesksService {
  constructor(
    @InjectModel(CounterDay.name) private readonly counterDayModel: Model<CounterDay>,
    private readonly campsService: CampsService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async get(ref: DeskRef): Promise<Desk> {
    return 'campId' in ref
      ? deskOfCamp(await this.campsService.get(ref.campId))
      : deskOfDay(found(await this.counterDayModel.findById(ref.counterDayId).lean()));
  }

  /** One transaction, in which no other change to this desk's people runs. */
  change<T>(ref: DeskRef, work: (desk: Desk) => Promise<T>): Promise<T> {
    if ('campId' in ref)
      return this.campsService.change(ref.campId, (camp) => work(deskOfCamp(camp)));
    return this.transactions.run(async () => {
      const day = this.counterDayModel.findByIdAndUpdate(ref.counterDayId, {
        $inc: { revision: 1 },
      });
      return work(deskOfDay(found(await day.lean())));
    });
  }

  async openCounter({ _id, ...day }: Omit<CounterDay, 'revision'>): Promise<void> {
    await this.counterDayModel.updateOne({ _id }, { $setOnInsert: day }, { upsert: true });
  }

  /** All of a counter's staff can do what a camp's organizer can. */
  requireOpen({ camp, day }: Desk, actor: Actor, least: CampRole): void {
    if (camp) requireRole(camp, actor, least);
    const today = this.clock.today();
    if (!(camp ? isDeskOpen(camp, today) : today <= lastDeskDay(day)))
      throw new Problem('DESK_CLOSED');
  }
}
