import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { MINUTE } from '@veersetu/domain/time/durations';
import { MessagesSettings } from '@veersetu/notify/messages/messages.settings';
import { MailSettings } from '@veersetu/notify/mail/mail.settings';
import { SmtpAdapter } from '@veersetu/notify/mail/smtp.adapter';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { KafkaBus } from '@veersetu/platform/events/kafka-bus';
import { findChromium } from '@veersetu/platform/programs/find-chromium';
import type { Env } from '@veersetu/platform/programs/find-program';
import { createLog } from '@veersetu/platform/logs/log';
import { connectToMongo } from '@veersetu/platform/mongo/connection';
import { connectToRedis } from '@veersetu/platform/redis/redis';
import { commaSeparated, DEFAULT_NAMESPACE } from '@veersetu/platform/settings/settings';
import { SERVICES } from '../system/apps.js';

// Each of these answers what it found, or throws what is wrong.

const log = createLog('doctor', 'silent');

export async function examineMongo(url: string): Promise<string> {
  await (await connectToMongo(url, DEFAULT_NAMESPACE)).close();
  return 'a replica set answers';
}

export async function examineRedis(url: string): Promise<string> {
  const redis = await connectToRedis(url, log);
  const memory = await redis.info('memory').finally(() => redis.disconnect());
  const policy = /maxmemory_policy:(\S+)/.exec(memory)?.[1] ?? 'noeviction';
  if (policy !== 'noeviction') throw new Error(`maxmemory-policy is ${policy}. Set noeviction.`);
  return 'it answers, and evicts nothing';
}

export async function examineKafka(brokers: string, env: Env): Promise<string> {
  const namespace = env.NAMESPACE ?? DEFAULT_NAMESPACE;
  const options = { brokers: commaSeparated.parse(brokers), namespace, log, env };
  await (await KafkaBus.connect({ ...options, service: 'auth' })).close();
  return 'it answers, and has the topics';
}

export async function examineChromium(env: Env): Promise<string> {
  const program = findChromium(env);
  if (!program)
    throw new Error('None was found, so certificates wait. Install it or set CHROME_PATH.');
  const args = ['--headless', '--disable-gpu', '--dump-dom', 'about:blank'];
  if (process.getuid?.() === 0) args.unshift('--no-sandbox');
  await promisify(execFile)(program, args, { timeout: MINUTE });
  return `${program} opens a page`;
}

export async function examineMail(env: Env, recipient: string | undefined): Promise<string> {
  const settings = new MailSettings(env);
  const email = recipient ?? new MessagesSettings(env).TEAM_INBOX;
  if (!email) throw new Error('Name an address for the test mail: veersetu doctor you@example.org');
  const smtp = new SmtpAdapter(settings, { PUBLIC_URL: env.PUBLIC_URL ?? 'http://localhost' });
  const mail = {
    to: { email, language: 'en' as const },
    subject: 'A test mail from VeerSetu',
    blocks: ['Mail works. If this went to spam, so will the alerts: check SPF, DKIM and DMARC.'],
  };
  await smtp.send(`doctor-${Date.now()}`, email, mail).finally(() => smtp.onModuleDestroy());
  return `the server took a test mail for ${email}`;
}

export async function examineServices(env: Env): Promise<string> {
  const serviceClient = ServiceClient.from(env);
  const ready = await Promise.all(SERVICES.map((service) => serviceClient.isReady(service)));
  await serviceClient.close();
  const down = SERVICES.filter((_, index) => !ready[index]);
  if (down.length > 0) throw new Error(`Not ready: ${down.join(', ')}.`);
  return 'all are ready';
}
