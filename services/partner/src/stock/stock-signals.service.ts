import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import { SIGNAL_LIFETIME } from '@veersetu/domain/stock/stock';
import { after } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { PartnersService } from '../partners/partners.service.js';
import { type StockItem, StockSignal } from './stock-signal.schema.js';

@Injectable()
export class StockSignalsService {
  constructor(
    @InjectModel(StockSignal.name) private readonly signalModel: Model<StockSignal>,
    private readonly partnersService: PartnersService,
    private readonly transactions: Transactions,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  async get(actor: Actor, partnerId: string): Promise<StockSignal | null> {
    const centreId = await this.partnersService.requireCentre(actor, partnerId);
    return this.signalModel.findOne({ partnerId, centreId, test: actor.key?.test ?? false }).lean();
  }

  set(actor: Actor, partnerId: string, items: StockItem[]): Promise<StockSignal> {
    return this.transactions.run(async () => {
      const centreId = await this.partnersService.requireCentre(actor, partnerId);
      const test = actor.key?.test ?? false;
      const signal = { partnerId, centreId, test, items, saidAt: this.clock.now() };
      await this.signalModel.updateOne({ partnerId, test }, signal, { upsert: true });
      // A program may say it every minute, which would bury the rest of the log.
      if (!actor.key)
        await this.auditService.recordFor(partnerId, actor, 'partner.stock-set', partnerId);
      return signal;
    });
  }

  /** The newest signal of each centre that has not lapsed, from a partner that still speaks for it. */
  async standingAt(centreIds: string[]): Promise<Map<string, StockSignal>> {
    const since = after(this.clock.now(), -SIGNAL_LIFETIME);
    const signals = await this.signalModel
      .find({ centreId: centreIds, saidAt: { $gt: since }, test: false })
      .sort({ saidAt: 1 })
      .lean();
    if (signals.length === 0) return new Map();
    const partners = await this.partnersService.findByIds(signals.map((it) => it.partnerId));
    const stands = ({ partnerId, centreId }: StockSignal): boolean =>
      partners.some((it) => it._id === partnerId && it.active && it.centreId === centreId);
    return new Map(signals.filter(stands).map((signal) => [signal.centreId, signal]));
  }
}
