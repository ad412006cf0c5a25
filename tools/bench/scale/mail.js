import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { freePort, LOOPBACK } from '@veersetu/supervisor/ports';
import { jpegFile } from '@veersetu/testing/files';
import { requestForm } from '@veersetu/testing/members';
import { until } from '@veersetu/testing/until';
import { simpleParser } from 'mailparser';
import { createTransport } from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { timed } from '../timing.js';
import { DELHI } from './donors.js';

const BARE_MAILS = 300;

/** @typedef {{ to: string, at: number, source: Buffer }} Arrival */
/** @typedef {Awaited<ReturnType<typeof startSink>>} Sink */

/** An SMTP server that only notes when each mail arrives. */
export async function startSink() {
  /** @type {Arrival[]} */
  const arrivals = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(stream, { envelope }, answer) {
      buffer(stream).then((source) => {
        arrivals.push({ to: envelope.rcptTo[0]?.address ?? '', at: performance.now(), source });
        answer();
      }, answer);
    },
  }).on('error', () => undefined);
  const port = await freePort();
  await once(server.listen(port, LOOPBACK), 'listening');
  return { url: `smtp://${LOOPBACK}:${port}`, arrivals, close: () => server.close() };
}

/**
 * Submits a request in Delhi, and waits for its whole first wave.
 * @param {import('@veersetu/testing/client').Client} requester
 * @param {Sink} sink
 * @param {number} bloodUnit
 * @param {() => Promise<unknown>} [meanwhile] Runs once the first alert has arrived.
 */
export async function sendWave(requester, { arrivals }, bloodUnit, meanwhile) {
  const form = requestForm({ pinCode: DELHI, cityName: 'Delhi', bloodType: 'DRC', bloodUnit });
  const file = await jpegFile();
  arrivals.length = 0;
  const alerts = () => arrivals.filter(({ to }) => to.startsWith('generated'));
  const submitted = performance.now();
  const reply = await requester.call('requestBlood', form, file);
  const rid = 'rid' in reply ? reply.rid : '';
  const first = await until('the first alert', () => alerts()[0]);
  await meanwhile?.();
  const { alerted } = await requester.call('getRequest', { rid });
  const last = await until('the whole wave', () => alerts()[alerted - 1]);
  await requester.call('cancelRequest', { rid });
  return {
    first,
    size: alerted,
    firstMs: first.at - submitted,
    perSecond: ((alerted - 1) * 1000) / (last.at - first.at),
  };
}

/**
 * Mails a second from a bare pooled nodemailer loop that sends one real alert over and over: from
 * its text and HTML, as any sender must, and from bytes that need no more encoding.
 * @param {Sink} sink
 * @param {Buffer} raw
 */
export async function bareRates({ url }, raw) {
  const envelope = { from: 'from@bench.invalid', to: 'bare@bench.invalid' };
  const { subject, text, html } = await simpleParser(raw);

  /** @param {import('nodemailer').SendMailOptions} mail */
  async function rateOf(mail) {
    const transport = createTransport(`${url}?pool=true`);
    const ms = await timed(() =>
      Promise.all(Array.from({ length: BARE_MAILS }, () => transport.sendMail(mail))),
    );
    transport.close();
    return (BARE_MAILS * 1000) / ms;
  }

  return {
    composed: await rateOf({ ...envelope, subject, text, html: html || undefined }),
    raw: await rateOf({ envelope, raw }),
  };
}
