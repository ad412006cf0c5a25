import { mayBeBombay } from '@veersetu/domain/blood/bombay';
import { STOCK_LEVELS, STOCK_RADIUS_KM } from '@veersetu/domain/stock/stock';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const MAX_ITEMS = 100;
const text = z.string();

const stockedCentre = z.object({
  name: text,
  address: text,
  phone: text.nullable(),
  km: z.number().nullable(),
  level: z.enum(STOCK_LEVELS).exclude(['none']),
  units: value.count.nullable().describe('As the network counts them. A centre gives only a level'),
  source: z.enum(['centre', 'uhi']).describe("The centre's own signal, or the national network"),
  sourceName: text.nullable().describe('Who answered for the network, such as e-RaktKosh'),
  asOf: value.time.describe('When the centre said so, or when the network was asked'),
});
export type StockedCentre = z.output<typeof stockedCentre>;

const network = z
  .enum(['off', 'searching', 'answered', 'silent'])
  .describe('`off`: this site has not joined it. While `searching`, ask again in a few seconds');
export type NetworkState = z.output<typeof network>;

const product = {
  bloodGroup: field.bloodGroup,
  bombay: field.yesNo
    .default(false)
    .describe('Bombay blood. A group written Oh+ or Oh- says so too'),
  bloodType: field.component,
};

const givenItem = z.preprocess(
  (item) => (item && typeof item === 'object' ? field.withImpliedFields({ ...item }) : item),
  z
    .object({ ...product, level: field.choice(STOCK_LEVELS) }, { error: 'invalid' })
    .refine(({ bombay, bloodGroup }) => !bombay || mayBeBombay(bloodGroup), {
      path: ['bombay'],
      error: 'bombayIsO',
    }),
);

const signal = z.object({
  items: z.array(
    z.object({
      bloodGroup: value.bloodGroup,
      bombay: z.boolean(),
      bloodType: value.component,
      level: z.enum(STOCK_LEVELS),
    }),
  ),
  saidAt: value.time.nullable(),
  lapsesAt: value.time.nullable(),
  lapsed: z.boolean().describe('Nobody is shown these items any more'),
});
export type StockSignalView = z.output<typeof signal>;

const UHI_REFUSALS = ['signature', 'malformed', 'unknownSearch'] as const;
export type UhiRefusal = (typeof UHI_REFUSALS)[number];

const ofPartner = z.object({ partnerId: field.id });

export const stockCalls = {
  findStock: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/stock',
    access: 'anyone',
    summary: `List the centres within ${STOCK_RADIUS_KM} km that report this blood in stock, the nearest first. Call first`,
    input: z.object({
      pinCode: field.pincode,
      city: field.city.optional(),
      ...product,
      ...field.paging,
    }),
    output: value.pageOf(stockedCentre).extend({ network }),
  }),
  getStockSignal: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/partners/{partnerId}/stock',
    access: 'memberOrKey',
    summary: 'Read what the centre last said of its stock',
    input: ofPartner,
    output: signal,
    problems: ['NOT_A_CENTRE'],
  }),
  setStockSignal: resourceCall({
    service: 'partner',
    method: 'PUT',
    path: '/v4/partners/{partnerId}/stock',
    access: 'memberOrKey',
    summary:
      "Say what is on the shelf, in place of all that was said before. It lapses after 24 hours. A test key's is shown to nobody",
    input: ofPartner.extend({
      items: z
        .array(givenItem, { error: ({ input }) => (input == null ? 'required' : 'invalid') })
        .max(MAX_ITEMS, 'tooLong'),
    }),
    output: signal,
    problems: ['NOT_A_CENTRE'],
  }),

  receiveUhiCatalogue: internalCall({
    service: 'partner',
    summary: "Check the signature of a catalogue from UHI's gateway, and keep its stock",
    input: z.object({
      /** The bytes as they came, in base64, since the signature covers them. */
      body: text,
      authorization: text,
    }),
    output: z.object({ refusal: z.enum(UHI_REFUSALS).nullable() }),
  }),
};
