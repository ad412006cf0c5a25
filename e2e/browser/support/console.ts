import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readNote } from '@veersetu/supervisor/notes';
import type { BuiltSystem } from '@veersetu/testing/built-system';
import type { Member } from '@veersetu/testing/members';
import mongoose from 'mongoose';
import { button, field } from './steps';

const HEADER = 'Name,Email,Phone,Blood group,Date of birth,Sex,Pincode,City,Last donation,Notes';

export const donorsCsv = (...rows: string[]) => [HEADER, ...rows].join('\r\n');

export async function checkDonorsFile(page: Page, csv: string) {
  await field(page, 'Whose donors are they?').fill('Test Trust');
  const file = { name: 'donors.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) };
  await field(page, 'Choose a file').setInputFiles(file);
  await button(page, 'Check the file').click();
}

/** The local inbox refuses nothing, so a mail's failure and an event's death are written in. */
export async function plantFailures({ folder }: BuiltSystem, { uid }: Member) {
  const { addresses } = (await readNote<any>(join(folder, 'running.json')))!;
  const mongo = await mongoose.mongo.MongoClient.connect(addresses.MONGO_URL);
  const notify = mongo.db('veersetu-notify');
  const [id, at, type] = [randomUUID(), new Date(), 'account.password-changed'];
  await notify.collection<any>('mails').insertOne({
    ...{ _id: id, kind: 'username', refs: { uid }, priority: 1, traceId: id, createdAt: at },
    ...{ state: 'failed', error: 'Error: 550 5.1.1 The mailbox is not available' },
  });
  await notify.collection<any>('inbox').insertOne({
    ...{ _id: id, type, receivedAt: at, state: 'dead', error: 'Error: The handler failed' },
    message: JSON.stringify({ id, type, key: uid, at, traceId: id, data: { uid } }),
  });
  await mongo.close();
}

const ADDRESS = { place: '1 Test Road', city: 'Bengaluru', pin: '560001', state: 'Karnataka' };

export async function applyAsOrganization(member: Member, org: string) {
  const reply = await member.call('registerOrganization', {
    ...{ org, ...ADDRESS, san: randomUUID(), regDate: '2015-04-01' },
    ...{ orgPhn: '8123456789', orgType: 'HOSPITAL', orgMail: member.email },
  });
  return (reply as { rid: string }).rid;
}

export const reportBroker = (member: Member, eissue: string) =>
  member.call('reportIssue', { org: 'Test Hospital', ...ADDRESS, fissue: 'Broker Issue', eissue });
