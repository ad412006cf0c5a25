import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const text = z.string();

export const centre = z.object({
  id: value.id,
  name: text,
  category: text.nullable(),
  address: text,
  city: text,
  state: text,
  pinCode: text.nullable(),
  lat: z.number().nullable(),
  lon: z.number().nullable(),
  components: z.boolean().nullable(),
  apheresis: z.boolean().nullable(),
  hours: text.nullable(),
  phone: text.nullable(),
  km: z.number().nullable(),
});
export type CentreView = z.output<typeof centre>;

const hospitalSuggestion = centre.extend({
  kind: z.enum(['centre', 'hospital']).describe('Only a `centre` can be linked to a partner'),
});
export type HospitalSuggestion = z.output<typeof hospitalSuggestion>;

const placeSuggestion = z.object({ pinCode: text, name: text, city: text, state: text });
export type PlaceSuggestion = z.output<typeof placeSuggestion>;

const degrees = field.field(
  (typed) => (Math.abs(Number(typed)) <= 180 ? Number(typed) : undefined),
  'invalid',
  'Decimal degrees',
);

const source = z
  .enum(['none', 'imported', 'generated'])
  .describe('`none` until the operator has loaded a list. `generated` centres do not exist');
export type CentreListSource = z.output<typeof source>;

export const centreCalls = {
  listCentres: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/centres',
    access: 'anyone',
    summary: 'List the blood centres nearest to a pincode. Call before travelling',
    input: z.object({ pinCode: field.pincode, city: field.city.optional(), ...field.paging }),
    output: value.pageOf(centre).extend({
      dataDate: value.day.describe('When the list was current. Today, while there is none'),
      source,
    }),
  }),
  getCentreList: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/centre-list',
    access: 'anyone',
    summary: 'Say whether a list of blood centres has been loaded',
    input: value.nothing,
    output: z.object({ source }),
  }),
  suggestHospitals: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/hospital-suggestions',
    access: 'anyone',
    summary: 'Suggest hospitals and blood centres for part of a name, however it is spelled',
    input: z.object({
      q: field.hospital.optional().describe('Without it, the centres nearest to the pincode'),
      pinCode: field.pincode.optional().describe('Those near it come first'),
      centresOnly: field.yesNo.default(false),
    }),
    output: value.pageOf(hospitalSuggestion),
  }),
  findPlaces: resourceCall({
    service: 'veer',
    method: 'GET',
    path: '/v4/places',
    access: 'anyone',
    summary: 'Find pincodes for a town or district as people spell it, or the one nearest a point',
    input: z.object({ q: field.city.optional(), lat: degrees.optional(), lon: degrees.optional() }),
    output: value.pageOf(placeSuggestion),
  }),
  getPlace: resourceCall({
    service: 'veer',
    method: 'GET',
    path: '/v4/places/{pinCode}',
    access: 'anyone',
    summary: 'Look a pincode up. `place` is null for one that the directory lacks',
    input: z.object({ pinCode: field.pincode }),
    output: z.object({
      place: z
        .object({ name: text, city: text, state: text, lat: z.number(), lon: z.number() })
        .nullable(),
    }),
  }),

  findCentre: internalCall({
    service: 'partner',
    summary: 'Find the listed centre that a typed hospital name stands for, near a pincode',
    input: z.object({ name: text, pinCode: text, city: text }),
    output: z.object({ centreId: value.id.nullable() }),
  }),
  importHospitals: internalCall({
    service: 'partner',
    summary:
      'Replace the list of hospitals. With bad rows nothing changes, unless they may be skipped',
    input: z.object({
      table: text.describe('A CSV or .xlsx file, in base64'),
      skipBadRows: z.boolean().default(false),
      generated: z.boolean().default(false),
    }),
    output: z.object({
      loaded: value.count,
      placedByTown: value.count,
      badRows: z.array(z.object({ where: text, cause: text })),
      ignored: z.array(text),
    }),
  }),
  importCentres: internalCall({
    service: 'partner',
    summary:
      'Replace the list of centres. With bad rows nothing changes, unless they may be skipped',
    input: z.object({
      table: text.describe('A CSV or .xlsx file, in base64'),
      date: field.day.optional(),
      skipBadRows: z.boolean().default(false),
      generated: z.boolean().default(false),
    }),
    output: z.object({
      loaded: value.count,
      date: value.day,
      badRows: z.array(z.object({ where: text, cause: text })),
      ignored: z.array(text),
    }),
  }),
};
