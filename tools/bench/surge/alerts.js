// A request every second for five minutes, while the mail provider takes 14 mails a second.
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR, SECOND } from '@veersetu/domain/time/durations';
import { addDonors, METROS } from '../scale/donors.js';
import { startSink } from '../scale/mail.js';
import { percentile } from '../timing.js';
import { several, shown, startSystem, submit } from './system.js';

const [DONORS, REQUESTS, MAIL_RATE] = [100_000, 300, 14];
const URGENT = 2 * HOUR;
/** Of every ten requests. */
const TIME_LEFT = [DAY, DAY, 3 * DAY, DAY, URGENT, DAY, DAY, 3 * DAY, DAY, DAY];
const GROUPS = ['B+', 'O+', 'A+', 'O+', 'B+', 'AB+', 'O-'];
const GOALS = { all: 30 * SECOND, urgent: 2 * SECOND, rate: 0.9 };

/**
 * When each request's alerts arrived. An alert's first link is to its own request.
 * @param {import('../scale/mail.js').Arrival[]} arrivals
 */
function byRequest(arrivals) {
  const alerts = arrivals.filter(({ to }) => to.startsWith('generated'));
  return Map.groupBy(
    alerts,
    ({ source }) => /\/ATD\/(\w+)/.exec(String(source).replaceAll('=\r\n', ''))?.[1],
  );
}

/**
 * Looks every second whether a mail is waiting, and counts the mails between the looks that found one.
 * @param {import('./system.js').Running} running
 * @param {import('../scale/mail.js').Sink} sink
 */
function watchRate({ collection }, { arrivals }) {
  const total = { mails: 0, time: 0 };
  let isWatching = true;
  const watching = (async () => {
    let last = { waits: false, mails: 0, at: 0 };
    while (isWatching) {
      const waits = (await collection('notify', 'mails').findOne({ state: 'waiting' })) !== null;
      const look = { waits, mails: arrivals.length, at: performance.now() };
      if (last.waits && waits) {
        total.mails += look.mails - last.mails;
        total.time += look.at - last.at;
      }
      last = look;
      await sleep(SECOND);
    }
  })();
  return {
    perSecond: () => (total.mails * SECOND) / total.time,
    [Symbol.asyncDispose]() {
      isWatching = false;
      return watching;
    },
  };
}

/**
 * @param {number} scale
 * @returns {Promise<import('../main.js').Result[]>}
 */
export async function alerts(scale) {
  using opened = new DisposableStack();
  const sink = opened.adopt(await startSink(), ({ close }) => close());
  await using running = await startSystem({ SMTP_URL: sink.url, MAIL_RATE: String(MAIL_RATE) });
  const { system, collection } = running;
  await addDonors(collection, DONORS * scale, METROS);
  const families = await several(Math.ceil(REQUESTS * scale), () => system.members.newcomer());

  await using mails = watchRate(running, sink);
  const requests = await Promise.all(
    families.map(async (family, n) => {
      await sleep(n * SECOND);
      const [timeLeft = DAY, at] = [TIME_LEFT[n % TIME_LEFT.length], performance.now()];
      const rid = await submit(family, {
        pinCode: METROS[n % METROS.length],
        bloodGroup: GROUPS[n % GROUPS.length],
        bloodType: 'DRC',
        bloodUnit: 1 + (n % 3),
        neededBy: new Date(Date.now() + timeLeft).toISOString(),
      });
      return { family, rid, at, timeLeft };
    }),
  );
  const giveUpAt = performance.now() + GOALS.all;
  do await sleep(SECOND);
  while (byRequest(sink.arrivals).size < requests.length && performance.now() < giveUpAt);
  const rate = mails.perSecond();

  const pages = [];
  for (const { family, rid } of requests) pages.push(await family.call('getRequest', { rid }));
  const arrived = byRequest(sink.arrivals);
  const counts = requests.map(({ rid }) => arrived.get(rid)?.length ?? 0);
  // Asked of the record, since a request that has run out of donors is also listed in others' alerts.
  const listed = await collection('request', 'alerts').countDocuments({
    listedIn: { $ne: null },
    unsent: null,
  });
  /** @type {(values: number[]) => number} */
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const claimed = sum(pages.map(({ alerted }) => alerted)) - listed;
  /** @param {typeof requests} some */
  const waits = (some) => some.map(({ rid, at }) => (arrived.get(rid)?.[0]?.at ?? Infinity) - at);
  const [all, urgent] = [waits(requests), waits(requests.filter((it) => it.timeLeft === URGENT))];
  /** @param {number[]} times */
  const spread = (times) => [50, 95, 100].map((it) => shown(percentile(times, it))).join(', ');
  /** @param {number} timeLeft */
  const usualCount = (timeLeft) =>
    percentile(
      counts.filter((_, n) => requests[n]?.timeLeft === timeLeft),
      50,
    );
  return [
    {
      figures: {
        [`First alert of ${all.length} requests: median, p95, longest`]: spread(all),
        [`Of the ${urgent.length} that are due in two hours`]: spread(urgent),
        'Median alerts sent, if due in 2 hours, 1 day, 3 days': [URGENT, DAY, 3 * DAY]
          .map(usualCount)
          .join(', '),
      },
      goal: 'within 30 s at p95, and within 2 s when due in two hours',
      met: percentile(all, 95) <= GOALS.all && percentile(urgent, 95) <= GOALS.urgent,
    },
    {
      figures: { 'Mails a second while any waited': `${rate.toFixed(2)} of ${MAIL_RATE}` },
      goal: '90 % of MAIL_RATE or more',
      met: rate >= GOALS.rate * MAIL_RATE,
    },
    {
      figures: {
        'Alerts that arrived, and that the pages count': `${sum(counts)}, ${claimed}`,
        'Chosen and still waiting': String(sum(pages.map(({ unsent }) => unsent))),
        'Pages that show a backlog': String(pages.filter(({ backlog }) => backlog).length),
      },
      goal: 'the pages count no more than has left',
      met: claimed <= sum(counts),
    },
  ];
}
