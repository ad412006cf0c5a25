import { Prop, Schema } from '@nestjs/mongoose';
import type { Product, StockLevel } from '@veersetu/domain/stock/stock';
import { defineModel } from '@veersetu/platform/mongo/models';
import { list, required } from '@veersetu/platform/mongo/props';

export interface StockItem extends Product {
  level: StockLevel;
}

/** What a partner last said of the shelf of its centre. */
@Schema({ collection: 'stockSignals' })
export class StockSignal {
  @Prop(required(String)) partnerId!: string;
  /** The centre that it was linked to at the time. */
  @Prop(required(String)) centreId!: string;
  /** Said with a test key, and shown to nobody else. */
  @Prop(required(Boolean)) test!: boolean;
  @Prop(list(Object)) items!: StockItem[];
  @Prop(required(Date)) saidAt!: Date;
}

export const stockSignalModel = defineModel(
  StockSignal,
  [{ partnerId: 1, test: 1 }, { unique: true }],
  [{ centreId: 1, saidAt: 1 }],
);
