import type { Channel } from '../templates/channel.js';

/** The `kind` under which an alert is stored for each channel. Every other kind is a mail. */
export const ALERT_KINDS = { mail: 'alert', push: 'alertPush', sms: 'alertSms' } as const;

/** A filter for the deliveries of one channel. */
export const onChannel = (channel: Channel): { kind: string | { $nin: string[] } } => ({
  kind: channel === 'mail' ? { $nin: [ALERT_KINDS.push, ALERT_KINDS.sms] } : ALERT_KINDS[channel],
});

/** The kind of the template that renders a stored delivery. */
export const templateKindOf = (kind: string): string =>
  kind === ALERT_KINDS.push || kind === ALERT_KINDS.sms ? ALERT_KINDS.mail : kind;
