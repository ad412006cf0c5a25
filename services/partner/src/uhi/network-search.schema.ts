import { Prop, Schema } from '@nestjs/mongoose';
import type { Point } from '@veersetu/domain/places/distance';
import type { Product } from '@veersetu/domain/stock/stock';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { list, nullable, required } from '@veersetu/platform/mongo/props';
import type { Shelf } from './catalogue.js';

/** The latest search of the network for one product around one pincode. */
@Schema({ collection: 'uhiSearches' })
export class NetworkSearch {
  @Prop(required(String)) _id!: string;
  @Prop(required(Object)) product!: Product;
  @Prop(required(Object)) origin!: Point;
  /** One for each of the product's categories, in their order. */
  @Prop(list(String)) transactionIds!: string[];
  /** `failed`: the gateway took none of it. */
  @Prop(required(String)) state!: 'unsent' | 'sent' | 'failed' | 'answered';
  @Prop(required(Date)) startedAt!: Date;
  /** From then on, a look-up starts another. */
  @Prop(required(Date)) coversUntil!: Date;
  @Prop(required(Date)) staleAt!: Date;
}

export const networkSearchModel = defineModel(
  NetworkSearch,
  [{ transactionIds: 1 }],
  [{ state: 1, startedAt: 1 }],
  [{ staleAt: 1 }, EXPIRES],
);

/** The network's latest word on one shelf. A catalogue that comes twice writes the same documents. */
@Schema({ collection: 'uhiAnswers' })
export class NetworkAnswer {
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) searchId!: string;
  @Prop(required(Object)) shelf!: Shelf;
  @Prop(nullable(String)) sourceName!: string | null;
  @Prop(required(Date)) askedAt!: Date;
  @Prop(required(Date)) staleAt!: Date;
}

export const networkAnswerModel = defineModel(
  NetworkAnswer,
  [{ searchId: 1 }],
  [{ staleAt: 1 }, EXPIRES],
);
