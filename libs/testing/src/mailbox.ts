import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { freePort, LOOPBACK } from '@veersetu/supervisor/ports';
import { SMTPServer } from 'smtp-server';
import { MailReader, ReceivedMail } from './mail-reader.js';

/** A real SMTP server in the test's process, which can be stopped or told to refuse an address. */
export class Mailbox extends MailReader {
  /** In the order of arrival. */
  readonly received: { address: string; mail: ReceivedMail }[] = [];
  /** The reply to RCPT TO, by address: `450 Try later`, say. */
  readonly refusals = new Map<string, string>();
  /** Every address that a client asked to send to, refused or not. */
  readonly attempts: string[] = [];
  private server?: SMTPServer;

  private constructor(private readonly port: number) {
    super();
  }

  static async open(): Promise<Mailbox> {
    const mailbox = new Mailbox(await freePort());
    await mailbox.start();
    return mailbox;
  }

  get url(): string {
    return `smtp://${LOOPBACK}:${this.port}`;
  }

  async start(): Promise<void> {
    this.server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onRcptTo: ({ address }, _session, answer) => {
        this.attempts.push(address);
        const refusal = this.refusals.get(address);
        const responseCode = parseInt(refusal ?? '', 10);
        answer(refusal ? Object.assign(new Error(refusal.slice(4)), { responseCode }) : undefined);
      },
      onData: (stream, { envelope }, answer) => {
        buffer(stream)
          .then((source) => ReceivedMail.parse(source))
          .then((mail) => {
            this.received.push(...envelope.rcptTo.map(({ address }) => ({ address, mail })));
            answer();
          }, answer);
      },
    });
    // A client that is killed resets its connections.
    this.server.on('error', () => undefined);
    await once(this.server.listen(this.port, LOOPBACK), 'listening');
  }

  async stop(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    if (server) await new Promise<void>((closed) => server.close(closed));
  }

  protected allTo(address: string): Promise<ReceivedMail[]> {
    return Promise.resolve(
      this.received.filter((it) => it.address === address).map((it) => it.mail),
    );
  }
}
