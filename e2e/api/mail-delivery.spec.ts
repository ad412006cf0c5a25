import { expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import { until } from '@veersetu/testing/until';
import { Redis } from 'ioredis';
import { useWorld } from './support/world.js';

const world = useWorld({}, { signUpByMail: true });
const mails = () => world.database('notify').collection('mails');

/** Runs `action` with the SMTP server stopped, until its mails have been tried and have failed. */
async function duringOutage<T>(action: () => Promise<T>) {
  await world.settle();
  await world.mail.stop();
  const result = await action();
  await until('a failed try', () => mails().findOne({ state: 'waiting', failures: { $gt: 0 } }));
  await world.mail.start();
  await world.pass(MINUTE);
  return result;
}

test('a request made while SMTP is down is mailed once it is back', async () => {
  const town = world.town();
  const [donor, requester] = [await town.donor(), await world.members.newcomer(town)];
  const rid = await duringOutage(async () => {
    const made = await requester.requestBlood();
    await until('the alert to fail', () =>
      mails().findOne({ kind: 'alert', failures: { $gt: 0 } }),
    );
    return made;
  });
  expect(await world.mailsTo(donor, `/ATD/${rid}`)).toHaveLength(1);
});

test('an alert is dropped if its request has ended, and then does not count', async () => {
  const town = world.town();
  const [donor, requester] = [await town.donor(), await world.members.newcomer(town)];
  world.mail.refusals.set(donor.email, '450 Try later');
  const rid = await requester.requestBlood();
  await until('the first try', () => mails().findOne({ subject: rid, failures: { $gt: 0 } }));
  expect(await requester.call('getRequest', { rid })).toMatchObject({ alerted: 0, unsent: 1 });
  await requester.call('cancelRequest', { rid });
  world.mail.refusals.clear();
  await world.pass(HOUR);

  expect(await world.wasAlerted(donor, rid)).toBe(false);
  expect((await requester.call('getRequest', { rid })).alerted).toBe(0);
  for (let made = 0; made < 3; made++) await town.request();
  expect(await world.mailsTo(donor, '/ATD/')).toHaveLength(3);
});

test('a 4xx is tried again, after a longer wait each time', async () => {
  const member = await world.members.newcomer();
  world.mail.refusals.set(member.email, '451 Greylisted');
  await world.visitor.call('recoverUsername', { userEmail: member.email });

  const waits = [];
  for (let round = 0; round < 3; round++) {
    await world.pass(round === 0 ? 0 : HOUR);
    const mail = await mails().findOne({ 'refs.uid': member.uid, kind: 'username' });
    waits.push({ failures: mail!.failures, wait: mail!.dueAt - world.clock.now().getTime() });
  }
  expect(waits[2]!.failures).toBeGreaterThanOrEqual(3);
  expect(waits[2]!.wait).toBeGreaterThan(waits[0]!.wait);

  world.mail.refusals.clear();
  await world.pass(HOUR);
  expect(await world.mailsTo(member, 'Your VeerSetu username')).toHaveLength(1);
});

test('after "no such user" the address is left alone', async () => {
  const member = await world.members.newcomer();
  world.mail.attempts.length = 0;
  world.mail.refusals.set(member.email, '550 5.1.1 No such user');
  for (let sent = 0; sent < 2; sent++) {
    await world.visitor.call('recoverUsername', { userEmail: member.email });
    await world.pass(HOUR);
  }
  expect(world.mail.attempts.filter((address) => address === member.email)).toHaveLength(1);
  expect(await mails().countDocuments({ 'refs.uid': member.uid, state: 'failed' })).toBe(2);
});

test('a refusal that is about us is told to the operator, and the mail goes once it is mended', async () => {
  const [admin, member] = [await world.administrator(), await world.members.newcomer()];
  world.mail.refusals.set(member.email, '550 relay not permitted');
  await world.visitor.call('recoverUsername', { userEmail: member.email });
  expect(await world.mailsTo(admin, 'E-mail messages are not going out')).toHaveLength(1);
  expect((await admin.call('getSpending')).problems).toMatchObject([
    { channel: 'mail', problem: 'refused' },
  ]);

  world.mail.refusals.clear();
  await world.pass(HOUR);
  expect(await world.mailsTo(member, 'Your VeerSetu username')).toHaveLength(1);
});

test('mails that waited go out by urgency: a password link, then the nearer deadline', async () => {
  const [calm, urgent] = [world.town(), world.town()];
  await Promise.all([calm.donors(8), urgent.donors(8)]);
  const [one, other] = [await world.members.newcomer(calm), await world.members.newcomer(urgent)];
  await world.settle();

  // With its workers stopped and its queue gone, the service can only go by what MongoDB holds.
  const jobs = world.system.apps.notify.nest.get(JobQueues);
  await jobs.stop();
  const calmRid = await one.requestBlood({ neededBy: world.clock.in(5 * DAY) });
  const urgentRid = await other.requestBlood({ neededBy: world.clock.in(2 * HOUR) });
  await until(
    'both waves',
    async () => (await mails().countDocuments({ subject: { $in: [calmRid, urgentRid] } })) === 16,
  );
  await world.visitor.call('requestPasswordReset', { userName: one.person.userName });
  await until('the reset', () => mails().findOne({ kind: 'passwordReset' }));
  const redis = new Redis(world.system.env.REDIS_URL!);
  await redis.del(await redis.keys(`${world.system.env.NAMESPACE}:notify:*`));
  await redis.quit();

  world.mail.received.length = 0;
  jobs.start();
  await world.settle();
  const meanPlaceOf = (text: string) => {
    const places = world.mail.received.flatMap(({ mail }, place) =>
      mail.text.includes(text) ? [place] : [],
    );
    return places.reduce((sum, place) => sum + place) / places.length;
  };
  expect(meanPlaceOf('/reset/')).toBeLessThan(meanPlaceOf(`/ATD/${urgentRid}`));
  expect(meanPlaceOf(`/ATD/${urgentRid}`)).toBeLessThan(meanPlaceOf(`/ATD/${calmRid}`));
});
