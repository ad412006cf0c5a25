import { z } from 'zod';
import { SERVICE_NAMES, type ServiceName } from './call.js';
import { CHANNEL_PROBLEMS, PROVIDED_CHANNELS } from './calls/text-channels.js';
import { donorFacts } from './calls/profiles.js';
import { auditEventOf, auditSchemas } from './events/audit.js';
import { authEvents } from './events/auth.js';
import { partnerEvents } from './events/partner.js';
import { requestEvents } from './events/request.js';
import * as value from './values.js';

/**
 * Every fact that a service publishes, under the service whose topic carries it. An event holds ids
 * and the few fields that a consumer indexes: never a name, an address, a phone or a token.
 */
const eventsByPublisher = {
  auth: authEvents,
  veer: { 'profile.changed': donorFacts },
  request: requestEvents,
  partner: partnerEvents,
  certificate: {
    'certificate.issued': z.object({ vid: value.id, donor: value.id.nullable() }),
  },
  notify: {
    'message.received': z.object({ messageId: value.id }),
    /** `subject` is the id of the request or the camp that the alert was about. */
    'alert.undelivered': z.object({ subject: value.id, uid: value.id }),
    /** How far these donors' alerts have got. A donor is told of again as their alert moves on. */
    'alert.progressed': z.object({
      subject: value.id,
      sent: z.array(value.id),
      retrying: z.array(value.id),
      postponed: z.array(value.id),
    }),
    /** Published at most once a day for each channel and problem. */
    'channel.failing': z.object({
      channel: z.enum(PROVIDED_CHANNELS),
      problem: z.enum(CHANNEL_PROBLEMS),
    }),
    /** An administrator wants an undelivered alert tried again. */
    'alert.retried': z.object({ subject: value.id, uid: value.id }),
  },
} satisfies Partial<Record<ServiceName, Record<string, z.ZodObject>>>;

type ByPublisher = typeof eventsByPublisher;
type Merged<Union> = (Union extends unknown ? (it: Union) => void : never) extends (
  it: infer Intersection,
) => void
  ? Intersection
  : never;
type Schemas = Merged<ByPublisher[keyof ByPublisher]> & typeof auditSchemas;

export type EventType = keyof Schemas;
export type EventData<T extends EventType> = z.output<Schemas[T]>;

const schemasOf = (service: ServiceName): Record<string, z.ZodObject> => ({
  ...(eventsByPublisher as Partial<Record<ServiceName, object>>)[service],
  [auditEventOf(service)]: auditSchemas[auditEventOf(service)],
});

export const eventTypes: ReadonlyMap<string, { publisher: ServiceName; schema: z.ZodObject }> =
  new Map(
    SERVICE_NAMES.flatMap((publisher) =>
      Object.entries(schemasOf(publisher)).map(([type, schema]) => [type, { publisher, schema }]),
    ),
  );

export const envelope = z.object({
  id: value.id,
  type: z.string(),
  /** The entity that the event is about. Events with one key are delivered in order. */
  key: z.string(),
  at: value.time,
  traceId: z.string(),
  data: z.unknown(),
});
export type Envelope = z.output<typeof envelope>;

/** Any one event's type with its data. */
export type Fact = { [T in EventType]: { type: T; data: EventData<T> } }[EventType];

export type Event<T extends EventType> = Omit<Envelope, 'data'> & { data: EventData<T> };
