import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { readSite } from '@veersetu/directories/site';
import { picture } from '@veersetu/testing/files';
import { readPdf } from '@veersetu/testing/pdf';
import { useWorld } from './support/world.js';

const folder = mkdtempSync(join(tmpdir(), 'site-'));
afterAll(() => rmSync(folder, { recursive: true }));
const logo = await picture().png().toBuffer();
writeFileSync(join(folder, 'logo.png'), logo);

function siteFile(name: string, details: object) {
  writeFileSync(join(folder, name), JSON.stringify(details));
  return join(folder, name);
}

const world = useWorld({
  SITE_FILE: siteFile('site.json', {
    name: { en: 'Test & Trust', hi: 'टेस्ट ट्रस्ट' },
    logo: 'logo.png',
    helpline: '1800 000 0000',
    area: { name: 'Pune', pincodes: ['411', '412'] },
  }),
});

test("mails, SMS and certificates bear the operator's name, and none the product's", async () => {
  const town = world.town();
  const donor = await town.donor();
  const { rid, requester } = await town.request();
  await donor.call('accept', { rid });
  const [pledge] = (await requester.call('getRequest', { rid })).pledges;
  await requester.call('confirmDonation', { rid, id: pledge!.id });
  await world.visitor.call('requestSignInCode', { phone: '9876500123' });

  const [mail] = await world.mailsTo(donor, '/DCC/');
  expect(mail!.text).toMatch(/Test & Trust.*Helpline: 1800 000 0000/s);
  const certificate = (await readPdf(mail!.attachments[0]!.content)).text;
  expect(certificate).toContain('Test&Trust');
  const [sms] = await world.textsTo('9876500123', 'Test & Trust: ');
  expect(sms).toBeDefined();
  const mails = world.mail.received.map(({ subject, text }) => subject + text);
  expect(JSON.stringify([mails, certificate])).not.toContain('VeerSetu');
  const served = await fetch(`${world.system.url}/site-logo`);
  expect(Buffer.from(await served.arrayBuffer()).equals(logo)).toBe(true);
});

test('a request from outside the area is taken, with a word that few donors are there', async () => {
  const outside = await world.town().request();
  const inside = await world.town().request({ pinCode: '411001', cityName: 'Pune' });

  expect(await world.mailsTo(outside.requester, 'Our donors are mostly in Pune')).toHaveLength(1);
  expect(await world.mailsTo(inside.requester, 'Our donors are mostly in')).toEqual([]);
});

test.each([
  [{ logo: 'site.json' }, 'must be a PNG or JPEG'],
  [{ name: 'A {{link}}' }, 'name'],
  [{ area: { name: 'Pune', pincodes: ['Pune'] } }, 'first digits'],
])('a file with %j stops the start, and says why', async (details, cause) => {
  await expect(readSite(siteFile('bad.json', details))).rejects.toThrow(cause);
});
