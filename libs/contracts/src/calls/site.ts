import { LANGUAGES } from '@veersetu/domain/languages/languages';
import { z } from 'zod';
import { resourceCall } from '../call.js';
import * as value from '../values.js';

const text = z.string().min(1);
const link = z.url({ protocol: /^https?$/ });

/** It goes into registered SMS texts and mail headers, so it is short and has no signs of theirs. */
const shortName = z
  .string()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Join_Control} .,&'()-]{0,39}$/u,
    "Up to 40 letters, digits and .,&'()-",
  );
const bilingual = z.strictObject({ en: shortName, hi: shortName });
const oneOrBoth = z.union([shortName.transform((name) => ({ en: name, hi: name })), bilingual]);
const pincodes = z
  .array(z.string().regex(/^[1-9]\d{0,5}$/, 'A pincode, or its first digits'))
  .min(1);

/** The operator's own details. The screens leave out any part that is not set. */
const siteDetails = z.strictObject({
  helpline: text.optional(),
  /** Who takes complaints about personal data. */
  grievance: z
    .strictObject({
      name: text,
      email: z.email(),
      phone: text.optional(),
      address: text.optional(),
    })
    .optional(),
  email: z.email().optional(),
  phones: z.array(text).default([]),
  chatUrl: link.optional(),
  offices: z
    .array(
      z.strictObject({
        city: text,
        address: text.optional(),
        lat: z.number().optional(),
        lon: z.number().optional(),
      }),
    )
    .default([]),
  social: z.array(z.strictObject({ name: text, url: link })).default([]),
  team: z.array(z.strictObject({ name: text, role: text })).default([]),
  /** The company that builds and maintains this installation. */
  provider: z
    .strictObject({
      name: text,
      url: link.optional(),
      email: z.email().optional(),
      phone: text.optional(),
    })
    .optional(),
});

/** What SITE_FILE holds. A name is one text, or `{ en, hi }`. */
export const siteFile = siteDetails.extend({
  name: oneOrBoth.optional(),
  /** A picture's path, from the file's own folder. */
  logo: text.optional(),
  area: z.strictObject({ name: oneOrBoth, pincodes }).optional(),
  /** The languages to offer, in the menu's order. English stands in for any text that another lacks. */
  languages: z
    .array(value.language)
    .transform((listed) => [
      ...new Set(listed.includes('en') ? listed : ['en' as const, ...listed]),
    ])
    .default(LANGUAGES),
});

export const siteCalls = {
  getSite: resourceCall({
    service: 'gateway',
    method: 'GET',
    path: '/v4/site',
    access: 'anyone',
    summary: "Read the operator's details and the web app's settings",
    input: value.nothing,
    output: siteDetails.extend({
      name: bilingual,
      logoUrl: text.optional(),
      languages: z.array(value.language).describe('Those that it offers'),
      area: z.object({ name: bilingual, pincodes }).optional().describe('Where its donors are'),
      /** Addresses that echo the caller's IP address, as JSON with an `ip` field or as plain text. */
      ipSources: z.array(text),
      mapTiles: z.object({ url: text, attribution: text }),
    }),
  }),
  echoAddress: resourceCall({
    service: 'gateway',
    method: 'GET',
    path: '/v4/ip',
    access: 'anyone',
    summary: "Echo the caller's IP address",
    input: value.nothing,
    output: z.object({ ip: text }),
  }),
};
