import { parseClock, WEEKDAYS } from '@veersetu/domain/centres/hours';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import { tableOptions, tableReport } from '../tables.js';
import * as value from '../values.js';

const text = z.string();

export const donorHours = z.object({
  days: z.array(z.int()).describe('From 0 for Sunday to 6 for Saturday'),
  opens: text.describe('HH:MM in India'),
  closes: text,
});

/** What a centre itself tells the donors who are coming. */
export const centreDetails = z.object({
  name: text,
  phone: text.nullable(),
  hours: donorHours.nullable(),
  directions: text.nullable(),
});
export type CentreDetailsView = z.output<typeof centreDetails>;

const linkedCentre = centreDetails.extend({ centreId: value.id, city: text, pinCode: text });
export type LinkedCentre = z.output<typeof linkedCentre>;

const clock = field.field(parseClock, 'clock', 'A time of day in India, as HH:MM');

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
  donorHours: donorHours.nullish().describe("The centre's own word, where it has given one"),
  directions: text.nullish(),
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

const listOptions = tableOptions.extend({
  list: field.choice(['centres', 'hospitals']),
  date: field.day.optional().describe('When a list of centres was current. By default today'),
  dryRun: field.yesNo.default(false),
  skipBadRows: field.yesNo.default(false),
});

const listReport = tableReport.extend({
  usable: value.count,
  loaded: value.count.describe('0 for a dry run, and while bad rows may not be skipped'),
  badRows: value.count,
  date: value.day,
  sample: z.array(centre.pick({ name: true, city: true, pinCode: true })),
});
export type ListReport = z.output<typeof listReport>;

export const centreCalls = {
  importList: resourceCall({
    service: 'partner',
    method: 'POST',
    path: '/v4/admin/lists/{list}',
    access: 'admin',
    summary: 'Replace the list of blood centres or of hospitals with a CSV or .xlsx file',
    input: listOptions,
    upload: { field: 'table', kind: 'table', required: true },
    timeLimit: 'bulk',
    output: listReport,
    problems: ['UNREADABLE_TABLE'],
  }),
  addCentre: resourceCall({
    service: 'partner',
    method: 'POST',
    path: '/v4/admin/centres',
    status: 201,
    access: 'admin',
    summary: 'Add a blood centre that the list lacks. It outlasts the next import',
    input: z.object({
      name: field.hospital,
      address: field.line(MAX_LENGTH.address),
      pinCode: field.pincode,
      city: field.city.optional(),
      phone: field.phone.optional(),
    }),
    output: centre,
    problems: ['CENTRE_LISTED'],
  }),

  getCentreDetails: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/partners/{partnerId}/centre-details',
    access: 'memberOrKey',
    summary:
      "Read the partner's centre, with the phone, donor hours and directions that it has given",
    input: z.object({ partnerId: field.id }),
    output: linkedCentre,
    problems: ['NOT_A_CENTRE'],
  }),

  setCentreDetails: resourceCall({
    service: 'partner',
    method: 'PUT',
    path: '/v4/partners/{partnerId}/centre-details',
    access: 'memberOrKey',
    summary:
      'Replace what donors are told of the centre. Their arrivals then fall within its hours',
    input: z.object({
      partnerId: field.id,
      phone: field.phone.optional(),
      opens: clock.optional(),
      closes: clock.optional(),
      days: z
        .array(field.wholeNumber(0, WEEKDAYS.length - 1))
        .min(1, 'required')
        .max(WEEKDAYS.length)
        .default([...WEEKDAYS])
        .describe('From 0 for Sunday'),
      directions: field.line(MAX_LENGTH.address).optional(),
    }),
    output: linkedCentre,
    problems: ['NOT_A_CENTRE'],
  }),

  describeCentre: internalCall({
    service: 'partner',
    summary: 'Read what a centre tells donors. Null while it has no active partner that has said',
    input: z.object({ centreId: value.id }),
    output: z.object({ details: centreDetails.nullable() }),
  }),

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
  importListAsOperator: internalCall({
    service: 'partner',
    summary: 'Replace the list of blood centres or of hospitals with a file given in base64',
    timeLimit: 'bulk',
    input: listOptions.extend({ table: text, generated: z.boolean().default(false) }),
    output: listReport,
  }),
};
