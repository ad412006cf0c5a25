import type { Channel } from '../templates/channel.js';

/** The `kind` under which an alert is stored for each channel. One template renders them all. */
export const ALERT_KINDS = {
  mail: 'alert',
  push: 'alertPush',
  sms: 'alertSms',
  whatsapp: 'alertWhatsApp',
} as const satisfies Record<Channel, string>;

export const isAlert = (kind: string): boolean => Object.values<string>(ALERT_KINDS).includes(kind);
