import { tidyLine } from '@veersetu/domain/input/text';
import type { Point } from '@veersetu/domain/places/distance';
import type { Product } from '@veersetu/domain/stock/stock';
import { z } from 'zod';
import { CATEGORIES, groupDescriptor } from './codes.js';
import { jsonOf } from './json-of.js';

const MAX_TEXT_LENGTH = 300;

const scalar = z.union([z.string(), z.number()]).transform(String);
const line = scalar.transform((text) => tidyLine(text.slice(0, MAX_TEXT_LENGTH)));
const coded = z.object({ code: scalar });
/** One entry that cannot be read does not cost the others. */
const readable = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> =>
  z.array(z.unknown()).transform((all) => all.flatMap((one) => entry.safeParse(one).data ?? []));

const point = z
  .string()
  .transform((gps) => gps.split(',').map(parseFloat))
  .pipe(z.tuple([z.number().positive().max(90), z.number().positive().max(180)]))
  .transform(([lat, lon]): Point | null => ({ lat, lon }));

const provider = z.object({
  descriptor: z.object({ name: line.pipe(z.string().min(1)) }),
  location: z
    .object({ gps: point.catch(null), address: line.catch('') })
    .catch({ gps: null, address: '' }),
  contact: z.object({ phone: line }).catch({ phone: '' }),
  categories: readable(z.object({ id: scalar, descriptor: coded })),
  fulfillments: readable(z.object({ id: scalar, type: z.string() })),
  items: readable(
    z.object({
      descriptor: coded,
      quantity: z.object({ count: z.coerce.number().int().nonnegative() }).catch({ count: 0 }),
      category_id: scalar,
      fulfillment_id: scalar,
    }),
  ),
});

export const onSearch = jsonOf(
  z.object({
    context: z.object({ transaction_id: z.string() }),
    message: z.object({
      catalog: z.object({
        descriptor: z.object({ name: line }).catch({ name: '' }),
        providers: readable(provider).default([]),
      }),
    }),
  }),
);
export type Catalogue = z.output<typeof onSearch>['message']['catalog'];

/** What one centre has of one preparation of a product. */
export interface Shelf {
  name: string;
  address: string;
  phone: string | null;
  point: Point | null;
  categoryCode: string;
  inStock: boolean;
  units: number;
}

/** An item is in stock only if its fulfillment says `Available`, whatever its count. */
export function shelvesIn({ providers }: Catalogue, product: Product): Shelf[] {
  const groupCode = groupDescriptor(product).code;
  return providers.flatMap(({ descriptor, location, contact, categories, fulfillments, items }) =>
    CATEGORIES[product.component].flatMap(({ code: categoryCode }) => {
      const matching = items.filter(
        (item) =>
          item.descriptor.code === groupCode &&
          categories.find(({ id }) => id === item.category_id)?.descriptor.code === categoryCode,
      );
      if (matching.length === 0) return [];
      const available = matching.filter(
        (item) => fulfillments.find(({ id }) => id === item.fulfillment_id)?.type === 'Available',
      );
      return {
        name: descriptor.name,
        address: location.address,
        phone: contact.phone || null,
        point: location.gps,
        categoryCode,
        inStock: available.length > 0,
        units: available.reduce((sum, { quantity }) => sum + quantity.count, 0),
      };
    }),
  );
}
