import { hash } from 'node:crypto';
import type { ReceivedSearch } from './uhi-stand-in.js';

/** Degrees north and east of the place that was searched. */
const CENTRES = { North: [0.04, 0], East: [0, 0.07], South: [-0.12, 0], West: [0, -0.2] } as const;
const MOST_UNITS = 5;

/** A made-up catalogue, in which about two centres in three have what was asked for. No phone can be rung. */
export function generateCatalogues({ message: { intent } }: ReceivedSearch): object[] {
  const { item, category, location } = intent;
  const [lat = 0, lon = 0] = location.gps.split(',').map(Number);
  const providers = Object.entries(CENTRES).map(([side, [north, east]], index) => {
    const seed = [side, location.gps, item.descriptor.code, category.descriptor.code].join();
    const [chance = 0, units = 0] = hash('sha256', seed, 'buffer');
    return {
      id: String(index),
      descriptor: { name: `${side} Side Blood Centre (generated)` },
      location: { gps: `${lat + north},${lon + east}`, address: 'A generated address' },
      contact: { phone: `000 0000 000${index}` },
      categories: [{ id: '0', ...category }],
      fulfillments: [{ id: '0', type: chance % 3 === 0 ? 'NotAvailable' : 'Available' }],
      items: [
        {
          ...item,
          quantity: { count: 1 + (units % MOST_UNITS) },
          category_id: '0',
          fulfillment_id: '0',
        },
      ],
    };
  });
  return [{ descriptor: { name: 'Generated stock' }, providers }];
}
