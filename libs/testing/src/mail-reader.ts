import { simpleParser, type Attachment } from 'mailparser';
import { until } from './until.js';

export class ReceivedMail {
  private constructor(
    readonly subject: string,
    readonly text: string,
    readonly html: string,
    /** By lower-case name, as they were sent. */
    readonly headers: Record<string, string>,
    readonly attachments: Attachment[],
  ) {}

  static async parse(source: Buffer): Promise<ReceivedMail> {
    const { subject = '', text = '', html, headerLines, attachments } = await simpleParser(source);
    const headers = headerLines.map(
      ({ key, line }) => [key, line.slice(key.length + 1).trim()] as const,
    );
    return new ReceivedMail(subject, text, html || '', Object.fromEntries(headers), attachments);
  }

  /** The link whose address holds this part, such as `/ATD/`. */
  link(part: string): string {
    const link = this.text.match(/https?:\/\/\S+/g)?.find((url) => url.includes(part));
    if (!link) throw new Error(`The mail "${this.subject}" has no link with ${part}.`);
    return link;
  }

  /** What follows that part in the link. */
  tokenAfter(part: string): string {
    return this.link(part).split(part)[1] ?? '';
  }
}

export abstract class MailReader {
  /** Oldest first. */
  protected abstract allTo(address: string): Promise<ReceivedMail[]>;

  /** The mails that have reached an address so far and hold this text. */
  async to(address: string, text = ''): Promise<ReceivedMail[]> {
    return (await this.allTo(address.toLowerCase())).filter((mail) => mail.text.includes(text));
  }

  /** Waits for the nth such mail. */
  waitFor(address: string, text: string, nth = 1): Promise<ReceivedMail> {
    return until(`mail ${nth} to ${address} with "${text}"`, async () =>
      (await this.to(address, text)).at(nth - 1),
    );
  }
}

/** Reads a running Mailpit, from any process. `url` is its web address. */
export class MailpitReader extends MailReader {
  constructor(private readonly url: string) {
    super();
  }

  protected async allTo(address: string): Promise<ReceivedMail[]> {
    const query = new URLSearchParams({ query: `to:"${address}"`, limit: '200' });
    const found = await fetch(new URL(`/api/v1/search?${query.toString()}`, this.url));
    const { messages } = (await found.json()) as {
      messages: { ID: string; To: { Address: string }[] }[];
    };
    return Promise.all(
      messages
        .filter(({ To }) => To.some(({ Address }) => Address === address))
        .reverse()
        .map(async ({ ID }) => {
          const raw = await fetch(new URL(`/api/v1/message/${ID}/raw`, this.url));
          return ReceivedMail.parse(Buffer.from(await raw.arrayBuffer()));
        }),
    );
  }
}
