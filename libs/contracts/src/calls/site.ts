import { z } from 'zod';
import { resourceCall } from '../call.js';
import * as value from '../values.js';

const text = z.string().min(1);
const link = z.url({ protocol: /^https?$/ });

/** The operator's own details. The screens leave out any part that is not set. */
export const siteDetails = z.strictObject({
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

export const siteCalls = {
  getSite: resourceCall({
    service: 'gateway',
    method: 'GET',
    path: '/v4/site',
    access: 'anyone',
    summary: "Read the operator's details and the web app's settings",
    input: value.nothing,
    output: siteDetails.extend({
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
