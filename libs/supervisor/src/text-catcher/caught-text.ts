export type TextChannel = 'sms' | 'whatsapp';

/** One SMS or WhatsApp message, as the phone would show it. */
export interface CaughtText {
  id: string;
  channel: TextChannel;
  /** Ten digits. */
  phone: string;
  /** Typed or tapped on the phone, and not sent to it. */
  fromPhone: boolean;
  text: string;
  buttons: { title: string; payload: string }[];
  /** The name of the WhatsApp template that it was made from. */
  template?: string;
  /** In milliseconds since 1970. */
  at: number;
}
