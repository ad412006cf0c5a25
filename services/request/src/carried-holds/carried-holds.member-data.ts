import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { HOLD_OUTLIVES_ERASURE } from '@veersetu/domain/abuse/limits';
import { GAP_BETWEEN_REQUESTS } from '@veersetu/domain/requests/limits';
import { after, before } from '@veersetu/domain/time/durations';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { HoldsService } from '../abuse/holds.service.js';
import { AllowancesService } from '../filing/allowances.service.js';
import { CarriedHold } from './carried-hold.schema.js';

/** Runs before the features that it imports erase what it keeps. */
@Injectable()
export class CarriedHoldsMemberData extends MemberData {
  constructor(
    @InjectModel(CarriedHold.name) private readonly carriedHoldModel: Model<CarriedHold>,
    private readonly holdsService: HoldsService,
    private readonly allowancesService: AllowancesService,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** A carried hold becomes the new account's own, and is exported as that. */
  export(): Promise<Record<string, unknown>> {
    return Promise.resolve({});
  }

  async erase({ uid, mark, phoneMark }: DataSubject): Promise<void> {
    const marks = [mark, phoneMark].filter((it) => it !== null);
    const reports = await this.holdsService.groundsAgainst(uid);
    if (!reports || marks.length === 0) return;
    const gap = await this.allowancesService.gapOf(uid);
    await this.carriedHoldModel.updateOne(
      { marks: { $in: marks } },
      {
        marks,
        // The reporters may be erased in their turn, and nothing would find them here.
        reports: reports.map((report) => ({ ...report, reporter: null })),
        lastRequest: gap && { rid: gap.rid, at: before(gap.endsAt, GAP_BETWEEN_REQUESTS) },
        expiresAt: after(this.clock.now(), HOLD_OUTLIVES_ERASURE),
      },
      { upsert: true },
    );
  }
}
