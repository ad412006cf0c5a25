import { readFile } from 'node:fs/promises';
import type { AppName } from '@veersetu/contracts/call';
import type { Cluster } from './cluster.js';
import type { Ledger } from './ledger.js';

const CHECKERS = 4;
const MAILS_LISTED = 20_000;

export async function findLost({ acknowledged }: Ledger) {
  const lost: string[] = [];
  const unchecked = acknowledged.values();
  const check = async () => {
    for (const { what, stands } of unchecked) if (!(await stands())) lost.push(what);
  };
  await Promise.all(Array.from({ length: CHECKERS }, check));
  return lost;
}

/** Compares what the mail server holds with what the notify service believes it has sent. */
export async function countMails(cluster: Cluster) {
  const sent = await cluster
    .collection('notify', 'mails')
    .distinct('_id', { state: 'sent', channel: 'mail' });
  const listing = await fetch(`${cluster.inboxUrl}/api/v1/messages?limit=${MAILS_LISTED}`);
  const { messages } = (await listing.json()) as { messages: { MessageID: string }[] };
  const arrived = new Set(messages.map(({ MessageID }) => MessageID.split('@')[0]));
  return {
    delivered: arrived.size,
    duplicates: messages.length - arrived.size,
    missing: sent.filter((id) => !arrived.has(id)).length,
  };
}

export async function checkLogs(cluster: Cluster, { secrets }: Ledger, traceIds: string[]) {
  const logOf = async (app: AppName) =>
    (await Promise.all(cluster.of(app).map(({ log }) => readFile(log, 'utf8')))).join('');
  const faults = [];
  for (const app of new Set(cluster.replicas.map((replica) => replica.app))) {
    const text = await logOf(app);
    const leaked = [...secrets].find((secret) => text.includes(secret));
    if (leaked) faults.push(`The log of ${app} holds "${leaked}"`);
  }
  const gateway = await logOf('gateway');
  const mails = (await logOf('notify')).split('\n').filter((line) => line.includes('"alert"'));
  const isFollowed = (id: string) => gateway.includes(id) && mails.some((it) => it.includes(id));
  if (!traceIds.some(isFollowed)) faults.push('No trace id leads from the gateway to an alert');
  return faults;
}
