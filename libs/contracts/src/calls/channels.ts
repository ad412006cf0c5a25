import { z } from 'zod';
import { resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

export const TEXT_SERVICES = ['sms', 'whatsapp'] as const;
const MAX_ENDPOINT_LENGTH = 2048;

const channels = z.object({
  mail: z.boolean(),
  sms: z.boolean(),
  /** What `sms` means on this site. Null if the operator has set up no provider. */
  smsVia: z.enum(TEXT_SERVICES).nullable(),
  whatsapp: z.boolean(),
  /** WhatsApp needs the operator's account, and a mobile number that the member has proved. */
  whatsappOffered: z.boolean(),
  hasEmail: z.boolean(),
  phoneProved: z.boolean(),
  /** Push goes to each of these browsers. */
  pushDevices: z.array(z.object({ id: value.id, endpoint: z.string(), addedAt: value.time })),
  /** The VAPID public key, for the browser's `applicationServerKey`. */
  pushKey: z.string(),
});
export type ChannelsView = z.output<typeof channels>;

const mine = { service: 'notify', access: 'member', output: channels } as const;

export const channelCalls = {
  getSignInOptions: resourceCall({
    service: 'notify',
    method: 'GET',
    path: '/v4/sign-in-options',
    access: 'anyone',
    summary: 'Say whether a code can be sent by SMS just now',
    alsoCalledBy: ['auth', 'request'],
    input: value.nothing,
    output: z.object({ sms: z.boolean() }),
  }),
  getChannels: resourceCall({
    ...mine,
    method: 'GET',
    path: '/v4/me/channels',
    summary: 'Read the ways in which alerts reach me',
    input: value.nothing,
  }),
  updateChannels: resourceCall({
    ...mine,
    method: 'PATCH',
    path: '/v4/me/channels',
    summary: 'Turn alerts by mail, SMS or WhatsApp on or off. One way must stay on',
    input: z.object({ mail: field.yesNo, sms: field.yesNo, whatsapp: field.yesNo }).partial(),
  }),

  addPushDevice: resourceCall({
    ...mine,
    method: 'POST',
    path: '/v4/me/push-devices',
    status: 201,
    summary: "Get alerts as Web Push, from a browser's subscription",
    input: z.object({
      endpoint: field.line(MAX_ENDPOINT_LENGTH),
      p256dh: field.id.describe("The subscription's public key, in base64url"),
      auth: field.id.describe("The subscription's secret, in base64url"),
    }),
  }),
  removePushDevice: resourceCall({
    ...mine,
    method: 'DELETE',
    path: '/v4/me/push-devices/{id}',
    summary: 'Stop Web Push to one browser. If no other way is on, mail is turned on',
    input: z.object({ id: field.id }),
  }),
};
