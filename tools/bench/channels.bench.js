import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { startBuiltSystem } from '@veersetu/testing/built-system';
import { jpegFile } from '@veersetu/testing/files';
import { requestForm } from '@veersetu/testing/members';
import { townSource } from '@veersetu/testing/towns';
import { until } from '@veersetu/testing/until';
import { freePort, LOOPBACK } from '@veersetu/supervisor/ports';
import { startSink } from './scale/mail.js';
import { percentile } from './timing.js';

const SUBMISSIONS = 20;
const CHANNELS = /** @type {const} */ (['mail', 'push', 'sms', 'whatsapp']);

/** A push service that only notes when each endpoint is first called. */
async function startPushService() {
  /** @type {Map<string | undefined, number>} */
  const arrivals = new Map();
  const server = createServer((request, response) => {
    if (!arrivals.has(request.url)) arrivals.set(request.url, Date.now());
    request.resume();
    response.writeHead(201).end();
  });
  const port = await freePort();
  await once(server.listen(port, LOOPBACK), 'listening');
  return { url: `http://${LOOPBACK}:${port}`, arrivals, close: () => server.close() };
}

/** @returns {Promise<import('./main.js').Result[]>} */
export async function run() {
  const [sink, push, nextTown, form] = [
    await startSink(),
    await startPushService(),
    townSource(),
    await jpegFile(),
  ];
  const { system, stop } = await startBuiltSystem({
    SMTP_URL: sink.url,
    ALLOW_PRIVATE_PUSH: 'true',
  });

  /**
   * A donor who has a proved number and every channel but mail, and one who has mail.
   * @param {import('@veersetu/testing/towns').Town} town
   */
  async function addDonors(town) {
    const byPhone = await (await system.members.byPhone(town)).completeProfile();
    await byPhone.call('updateChannels', { sms: true, whatsapp: true });
    await byPhone.call('addPushDevice', {
      endpoint: `${push.url}/${byPhone.uid}`,
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: randomBytes(16).toString('base64url'),
    });
    const byMail = await system.members.donor(town);
    for (const donor of [byPhone, byMail]) {
      await until(
        'the donor to be indexed',
        async () => (await donor.call('getDonorStatus')).eligibility,
      );
    }
    return { byPhone, byMail };
  }

  /** The milliseconds from submitting one request to its alert at each receiver. */
  async function measure() {
    const town = nextTown();
    const { byPhone, byMail } = await addDonors(town);
    const requester = await system.members.newcomer(town);
    // Close enough to ring a phone at any hour.
    const neededBy = new Date(Date.now() + 5 * 3600_000).toISOString();
    const submitted = Date.now();
    await requester.call(
      'requestBlood',
      requestForm({ pinCode: town.pincode, cityName: town.city, neededBy }),
      form,
    );

    const mail = await until('the mail', () => sink.arrivals.find(({ to }) => to === byMail.email));
    const pushed = await until('the push', () => push.arrivals.get(`/${byPhone.uid}`));
    await system.texts.waitFor(byPhone.person.phone, '/ATD?', 2);
    const texts = await system.texts.to(byPhone.person.phone, '/ATD?');
    /** @param {string} name */
    const textAt = (name) => texts.find(({ channel }) => channel === name)?.at ?? NaN;
    return {
      mail: performance.timeOrigin + mail.at - submitted,
      push: pushed - submitted,
      sms: textAt('sms') - submitted,
      whatsapp: textAt('whatsapp') - submitted,
    };
  }

  try {
    /** @type {Awaited<ReturnType<typeof measure>>[]} */
    const rounds = [];
    while (rounds.length < SUBMISSIONS) rounds.push(await measure());
    return CHANNELS.map((channel) => {
      const times = rounds.map((round) => round[channel]);
      const [median, p95] = [percentile(times, 50), percentile(times, 95)];
      return {
        figures: {
          [`Submit to the first alert by ${channel}, median and p95`]: `${median.toFixed(0)} ms, ${p95.toFixed(0)} ms`,
        },
        goal: 'p95 at most 1 s',
        met: p95 <= 1000,
      };
    });
  } finally {
    await stop();
    sink.close();
    push.close();
  }
}
