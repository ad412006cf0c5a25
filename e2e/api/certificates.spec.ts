import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, it, jest } from '@jest/globals';
import { IssuingWorker } from '@veersetu/certificate/certificates/issuing.worker';
import { findChromium } from '@veersetu/platform/programs/find-chromium';
import { expectCode } from '@veersetu/testing/client';
import type { Member } from '@veersetu/testing/members';
import { readPdf } from '@veersetu/testing/pdf';
import { removeFolder, scratchFolder } from '@veersetu/testing/stores';
import { until } from '@veersetu/testing/until';
import { useWorld } from './support/world.js';

// The system finds Chromium through this script, so a test can take it away.
const folder = await scratchFolder();
const CHROME_PATH = join(folder, 'chromium');
const installChromium = () =>
  writeFile(CHROME_PATH, `#!/bin/sh\nexec "${findChromium(process.env)}" "$@"\n`, { mode: 0o755 });

const world = useWorld({ CHROME_PATH });
beforeEach(installChromium);
afterAll(() => removeFolder(folder));

async function pledge() {
  const town = world.town();
  const donor = await town.donor({ name: 'Asha Rao' });
  const { requester, rid } = await town.request();
  expectCode(await donor.call('accept', { rid }), 'OPEN');
  const { pledges } = await requester.call('getRequest', { rid });
  const confirm = async () =>
    (await requester.call('confirmDonation', { rid, id: pledges[0]?.id })).vid;
  return { donor, requester, confirm };
}

const mailedCertificates = async (donor: Member) =>
  (await world.mailsTo(donor)).flatMap(({ attachments }) =>
    attachments.filter(({ contentType }) => contentType === 'application/pdf'),
  );

describe('a certificate', () => {
  it('can be fetched at once, is mailed once, and its QR code leads to the verification', async () => {
    const { donor, confirm } = await pledge();

    const [vid] = await Promise.all([confirm(), confirm()]);
    const { headers, bytes } = await donor.send('downloadCertificate', { vid });

    expect(headers.get('content-disposition')).toContain('blood-donation-certificate.pdf');
    const pdf = await readPdf(bytes, { scanQrCode: true });
    expect(pdf.text).toContain('AshaRao');
    expect(pdf.text).toContain('TestHospital');
    expect(pdf.qrCode).toBe(`${world.system.url}/donor/verify/${vid}`);
    expect((await mailedCertificates(donor)).map(({ content }) => content.equals(bytes))).toEqual([
      true,
    ]);
    const card = await world.visitor.call('verifyDonor', { vid });
    expect(card).toMatchObject({
      message: 'FOUND',
      details: { UserName: 'Asha Rao', UserDN: 1, UserDOB: '1994', BloodGroup: 'B+' },
    });
    expect(JSON.stringify(card)).not.toContain(donor.person.phone);
  });

  it('is for its donor and administrators only', async () => {
    const { requester, confirm } = await pledge();
    const admin = await world.administrator();
    const vid = await confirm();

    expect((await requester.send('downloadCertificate', { vid })).status).toBe(403);
    expect((await world.visitor.send('downloadCertificate', { vid })).status).toBe(401);
    const { headers } = await admin.send('downloadCertificate', { vid });
    expect(headers.get('content-type')).toBe('application/pdf');
  });

  it('is unknown under an id that was never given out', async () => {
    const member = await world.members.newcomer();
    const unknown = { code: 'CERTIFICATE_UNKNOWN' };

    expect(await member.call('downloadCertificate', { vid: 'nothing' })).toMatchObject(unknown);
    expect(await world.visitor.call('verifyDonor', { vid: 'nothing' })).toMatchObject(unknown);
  });

  it('is not lost when Chromium is killed while printing it', async () => {
    const [first, second] = [await pledge(), await pledge()];
    await first.confirm();
    await world.settle();
    const { renderer } = world.system.apps.certificate.nest.get(IssuingWorker);
    const render = jest.spyOn(renderer, 'render');
    const browser = renderer.browserPid!;

    // Frozen first, so that the kill is certain to fall within the printing.
    process.kill(browser, 'SIGSTOP');
    const vid = await second.confirm();
    await until('the printing to begin', () => render.mock.calls.length > 0);
    process.kill(browser, 'SIGKILL');

    await expect(render.mock.results[0]?.value).rejects.toThrow();
    await world.mail.waitFor(second.donor.email, `/DCC/${vid}`);
    const mailed = await mailedCertificates(second.donor);
    expect(mailed).toHaveLength(1);
    expect((await readPdf(mailed[0]!.content)).text).toContain(vid);
  });

  it('waits while there is no Chromium, says so, and comes once there is one', async () => {
    await rm(CHROME_PATH);
    const { donor, confirm } = await pledge();

    const vid = await confirm();

    expect(await mailedCertificates(donor)).toEqual([]);
    expect(await donor.call('downloadCertificate', { vid })).toMatchObject({
      code: 'CERTIFICATE_PENDING',
      message: expect.stringContaining('will be mailed as soon as it is ready'),
    });
    expect(await world.visitor.call('verifyDonor', { vid })).toMatchObject({ message: 'FOUND' });
    expect((await fetch(`${world.system.url}/health/ready`)).status).toBe(200);

    await installChromium();
    expect(await mailedCertificates(donor)).toHaveLength(1);
  });
});
