import type { CaughtText } from '@veersetu/supervisor/text-catcher/caught-text';
import { until } from './until.js';

/** The link in a text. */
export function linkIn({ text }: CaughtText): string {
  const link = /https?:\/\/\S+/.exec(text)?.[0];
  if (!link) throw new Error(`The text "${text}" has no link.`);
  return link;
}

/** Reads and answers the SMS and WhatsApp messages in a running catcher, from any process. */
export class TextReader {
  constructor(readonly url: string) {}

  /** The messages that have reached a ten-digit number so far and hold this text, oldest first. */
  async to(phone: string, text = ''): Promise<CaughtText[]> {
    const all = (await (
      await fetch(`${this.url}/api/texts?phone=${phone}`)
    ).json()) as CaughtText[];
    return all.filter((it) => !it.fromPhone && it.text.includes(text));
  }

  /** Waits for the nth such message. */
  waitFor(phone: string, text: string, nth = 1): Promise<CaughtText> {
    return until(`text ${nth} to ${phone} with "${text}"`, async () =>
      (await this.to(phone, text)).at(nth - 1),
    );
  }

  /** Waits for the nth code that is sent to a number, in either language. */
  code(phone: string, nth = 1): Promise<string> {
    return until(`code ${nth} to ${phone}`, async () => {
      const codes = (await this.to(phone)).flatMap(
        ({ text }) => /(?<= )\d{6}(?= (is your code|है))/.exec(text)?.[0] ?? [],
      );
      return codes.at(nth - 1);
    });
  }

  /** Taps a WhatsApp button, by its place from 0. The signed webhook has been answered when this returns. */
  tap({ id }: CaughtText, button: number): Promise<void> {
    return this.post('/tap', { id, button: String(button) });
  }

  /** Types a WhatsApp message. */
  type(phone: string, text: string): Promise<void> {
    return this.post('/type', { phone, text });
  }

  private async post(path: string, form: Record<string, string>): Promise<void> {
    const reply = await fetch(this.url + path, { method: 'POST', body: new URLSearchParams(form) });
    const answer = await reply.text();
    if (!reply.ok) throw new Error(answer);
  }
}
