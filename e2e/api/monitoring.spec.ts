import { createHmac, randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { describe, expect, it, jest } from '@jest/globals';
import { DAY, MINUTE } from '@veersetu/domain/time/durations';
import { freePort } from '@veersetu/supervisor/ports';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import type { Member } from '@veersetu/testing/members';
import { useWorld } from './support/world.js';

const BOUNCE_SECRET = 'the key that the provider signs with';
const METRICS_PORT = String(await freePort());
const world = useWorld({ BOUNCE_SECRET, METRICS_PORT }, { signUpByMail: true });

describe('metrics', () => {
  const scrape = async () => (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();

  it('time a request to its first alert, once however many donors are alerted', async () => {
    const town = world.town();
    await town.donors(2);
    await town.request();
    await world.settle();

    const text = await scrape();
    expect(text).toContain('veersetu_first_alert_seconds_count{app="notify"} 1\n');
    expect(text).toContain('veersetu_queue_depth{queue="mail",app="notify"} 0\n');
    expect(text).toContain('veersetu_outbox_age_seconds{publisher="request",app="request"} 0\n');
    expect(text).toContain('veersetu_part_up{part="mongodb",app="auth"} 1\n');
    expect(text).toMatch(/veersetu_call_seconds_count\{.*route="\/v2\/req\/blood".*\} 1\n/);
  });

  it('show a mail that the server will not take', async () => {
    const member = await world.members.newcomer();
    world.mail.refusals.set(member.email, '450 Try later');
    await world.visitor.call('requestPasswordReset', { userName: member.person.userName });
    await world.pass(10 * MINUTE);
    expect(await scrape()).toMatch(/veersetu_mail_delay_seconds\{.*\} 6\d\d\b/);
  });

  it('include all that the alert rules use', async () => {
    const rules = await readFile(new URL('../../k8s/alerts.yml', import.meta.url), 'utf8');
    const text = await scrape();
    for (const name of rules.match(/veersetu_\w+/g)!) {
      expect(text).toContain(`# TYPE ${name.replace(/_(bucket|count)$/, '')} `);
    }
  });

  it('are not on the public port', async () => {
    const reply = await fetch(`${world.system.url}/metrics`);
    expect(await reply.text()).not.toContain('veersetu_');
  });
});

it('fails liveness and readiness for a dead worker, and keeps the gateway in service', async () => {
  const { notify, gateway } = world.system.apps;
  const ask = async (url: string, check: string) => (await fetch(`${url}/health/${check}`)).json();
  const dead = jest.spyOn(notify.nest.get(JobQueues), 'healthy', 'get').mockReturnValue(false);
  try {
    expect(await ask(notify.url, 'live')).toMatchObject({ message: 'Down: workers.' });
    expect(await ask(gateway.url, 'ready')).toMatchObject({ message: 'Down: notify.' });
    expect(await ask(gateway.url, 'serving')).toEqual({ status: 'ok' });
  } finally {
    dead.mockRestore();
  }
});

describe("the mail provider's reports", () => {
  function signed({ secret = BOUNCE_SECRET, age = 0 } = {}) {
    const timestamp = String(Math.floor((world.clock.now().getTime() - age) / 1000));
    const token = randomUUID();
    const mac = createHmac('sha256', secret).update(timestamp + token);
    return { timestamp, token, signature: mac.digest('hex') };
  }
  const report = async (member: Member, data: object, signature = signed()) => {
    const body = { signature, 'event-data': { recipient: member.email.toUpperCase(), ...data } };
    return (await world.visitor.send('reportBounce', body)).status;
  };
  async function getsMail(member: Member) {
    const before = (await world.mailsTo(member)).length;
    await world.visitor.call('requestPasswordReset', { userName: member.person.userName });
    return (await world.mailsTo(member)).length > before;
  }

  it('stop mail to an address that bounced, and its alert no longer counts', async () => {
    const town = world.town();
    const donor = await town.donor();
    const { rid } = await town.request();
    const [alert] = await world.mailsTo(donor, `/ATD/${rid}`);
    const message = { headers: { 'message-id': alert!.headers['message-id']!.slice(1, -1) } };

    expect(await report(donor, { event: 'failed', severity: 'permanent', message })).toBe(200);

    expect(await getsMail(donor)).toBe(false);
    const alerts = world.database('request').collection('alerts');
    expect(await alerts.findOne({ subject: rid })).toMatchObject({ undelivered: true });
  });

  it('turn alerts off after a complaint, and leave the mails that a member asks for', async () => {
    const town = world.town();
    const donor = await town.donor();
    await report(donor, { event: 'complained' });
    await world.pass(40 * DAY);
    expect(await world.wasAlerted(donor, (await town.request()).rid)).toBe(false);
    expect(await getsMail(donor)).toBe(true);
  });

  it('blame no address for a passing failure, a spam block or throttling', async () => {
    const member = await world.members.newcomer();
    const failed = (reason: string, message: string) => ({
      event: 'failed',
      severity: 'permanent',
      reason,
      'delivery-status': { code: 550, message },
    });
    await report(member, { event: 'failed', severity: 'temporary' });
    await report(member, failed('espblock', '5.7.1 Likely unsolicited mail'));
    await report(member, failed('old', '4.7.0 Too many messages'));
    expect(await getsMail(member)).toBe(true);
    await report(member, failed('bounce', '5.1.1 No such account'));
    expect(await getsMail(member)).toBe(false);
  });

  it('change nothing when the signature is wrong, old or used', async () => {
    const member = await world.members.newcomer();
    const [bounce, used] = [{ event: 'failed', severity: 'permanent' }, signed()];
    await report(member, { event: 'delivered' }, used);

    expect(await report(member, bounce, signed({ secret: 'another' }))).toBe(403);
    expect(await report(member, bounce, signed({ age: 2 * DAY }))).toBe(403);
    expect(await report(member, bounce, used)).toBe(200);
    expect(await getsMail(member)).toBe(true);
  });
});
