import { Controller } from '@nestjs/common';
import type { StockSignalView } from '@veersetu/contracts/calls/stock';
import { mayBeBombay } from '@veersetu/domain/blood/bombay';
import { productKey, productOf, SIGNAL_LIFETIME } from '@veersetu/domain/stock/stock';
import { after } from '@veersetu/domain/time/durations';
import { type Answer, Handles, type Incoming } from '@veersetu/platform/calls/handles';
import { badField } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import { StockSearchService } from './stock-search.service.js';
import type { StockSignal } from './stock-signal.schema.js';
import { StockSignalsService } from './stock-signals.service.js';

@Controller()
export class StockController {
  constructor(
    private readonly stockSearchService: StockSearchService,
    private readonly stockSignalsService: StockSignalsService,
    private readonly clock: Clock,
  ) {}

  @Handles('findStock')
  async find({ input }: Incoming<'findStock'>): Answer<'findStock'> {
    const { pinCode, city, bloodType: component, offset, limit } = input;
    if (input.bombay && !mayBeBombay(input.bloodGroup)) throw badField('bombay', 'bombayIsO');
    const product = productOf({ ...input, component });
    const { centres, network } = await this.stockSearchService.near(pinCode, city, product);
    return { items: centres.slice(offset, offset + limit), total: centres.length, network };
  }

  @Handles('getStockSignal')
  async get({ input, actor }: Incoming<'getStockSignal'>): Answer<'getStockSignal'> {
    return this.viewOf(await this.stockSignalsService.get(actor, input.partnerId));
  }

  @Handles('setStockSignal')
  async set({ input, actor }: Incoming<'setStockSignal'>): Answer<'setStockSignal'> {
    const items = input.items.map(({ bloodType: component, level, ...blood }) => ({
      ...productOf({ ...blood, component }),
      level,
    }));
    if (new Set(items.map(productKey)).size < items.length) throw badField('items', 'twice');
    return this.viewOf(await this.stockSignalsService.set(actor, input.partnerId, items));
  }

  private viewOf(signal: StockSignal | null): StockSignalView {
    if (!signal) return { items: [], saidAt: null, lapsesAt: null, lapsed: false };
    const lapsesAt = after(signal.saidAt, SIGNAL_LIFETIME);
    return {
      items: signal.items.map(({ component, ...item }) => ({ ...item, bloodType: component })),
      saidAt: signal.saidAt.toISOString(),
      lapsesAt: lapsesAt.toISOString(),
      lapsed: lapsesAt <= this.clock.now(),
    };
  }
}
