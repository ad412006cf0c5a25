import { readFile } from 'node:fs/promises';
import { somePerson } from '@veersetu/testing/members';
import { readPdf } from '@veersetu/testing/pdf';
import { nextTown } from '@veersetu/testing/towns';
import jsQR from 'jsqr';
import sharp from 'sharp';
import * as step from './support/steps';
import { button, dismiss, expectTitle, fact, link } from './support/steps';
import { expect, test } from './support/test';

test('a request reaches a donor by mail, who says yes, gives, and gets a certificate that verifies', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const donor = await system.members.donor(town);
  const requester = somePerson(town);
  const [family, veer] = [await open(), await open()];

  await test.step('a newcomer signs up and completes the profile', async () => {
    await family.goto('/');
    await link(family, 'Create Account').click();
    await expectTitle(family, 'Become a donor');
    await step.signUp(family, requester);
    await expect(family.getByText('Check your email')).toBeVisible();
    await family.goto((await system.mail.waitFor(requester.email, '/reset/')).link('/reset/'));
    await step.setPassword(family);
    await expect(family).toHaveURL(/\/profile\/.+#11$/);
    await step.completeProfile(family, requester);
  });

  const rid = await test.step('and asks for blood', async () => {
    await link(family, 'Emergency: find your donor').click();
    await step.fillRequest(family, town);
    await button(family, 'Send the request').click();
    return step.expectRequestSent(family);
  });

  await test.step('the donor opens the alert and says YES, with no login', async () => {
    await veer.goto((await system.mail.waitFor(donor.email, `/ATD/${rid}`)).link('/ATD/'));
    await expect(veer.getByText(step.PATIENT.hospital)).toBeVisible();
    await expect(veer.getByText(step.PATIENT.name)).toBeHidden();
    await step.sayYes(veer);
    await step.expectContact(veer);
  });

  await test.step('the live page shows the donor, and the family confirms the donation', async () => {
    const donors = family.getByRole('region', { name: 'Your donors' });
    await expect(donors.getByRole('heading', { name: donor.person.name })).toBeVisible();
    await expect(donors.getByRole('link')).toHaveAttribute('href', `tel:+91${donor.person.phone}`);
    await button(donors, 'Donated').click();
    await button(family, 'Confirm donation').click();
    await expect(family.getByText('All the blood has been given')).toBeVisible();
  });

  const verification =
    await test.step('the certificate downloads, and is drawn with its QR code', async () => {
      const mail = await system.mail.waitFor(donor.email, '/DCC/');
      await veer.goto(mail.link('/DCC/'));
      await dismiss(veer, 'Please log in');
      const [download] = await Promise.all([
        veer.waitForEvent('download'),
        step.logIn(veer, donor.person),
      ]);
      expect(download.suggestedFilename()).toBe('blood-donation-certificate.pdf');
      const pdf = await readPdf(await readFile(await download.path()), { scanQrCode: true });
      expect(pdf.text).toContain(donor.person.name.replaceAll(' ', ''));

      await dismiss(veer, 'Your certificate is ready');
      await veer.setViewportSize({ width: 1600, height: 1200 });
      const drawn = await veer
        .getByRole('img', { name: 'Blood Donation Certificate' })
        .screenshot();
      const { data, info } = await sharp(drawn)
        .ensureAlpha()
        .raw()
        .toBuffer({ resolveWithObject: true });
      const scanned = jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
      expect(scanned).toBe(pdf.qrCode);
      return scanned ?? '';
    });

  const stranger = await open();
  await stranger.goto(verification);
  await expect(fact(stranger, 'VEER NAME')).toHaveText(donor.person.name);
  await expect(fact(stranger, 'NUMBER OF DONATION')).toHaveText('1');
  await expect(fact(stranger, 'DATE OF BIRTH')).toHaveText('1994');
  await expect(stranger).toHaveURL(/#10$/);
});
