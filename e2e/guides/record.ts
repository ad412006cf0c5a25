import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { switchLanguage } from '../browser/screens/inspect';
import * as step from '../browser/support/steps';
import { button, fact, field, link } from '../browser/support/steps';
import { test } from '../browser/support/test';
import { Film } from './film';

const IMAGES = join(import.meta.dirname, '../../docs/images');
const TOWN = { pincode: '462001', city: 'Bhopal' };

async function pictureForReadme(page: Page, name: string, language = 'en') {
  await switchLanguage(page, language);
  await page.evaluate(async () => {
    await document.fonts.ready;
    window.scrollTo(0, 0);
  });
  await page.screenshot({ path: join(IMAGES, `${name}.png`) });
  await switchLanguage(page, 'en');
}

test('record the three guides and the README’s pictures from one generated request', async ({
  open,
  system,
}) => {
  const requester = await system.members.donor({
    ...TOWN,
    name: 'Test Requester',
    bloodGroup: 'A+',
  });
  const donor = await system.members.donor({ ...TOWN, name: 'Test Donor' });
  const [family, veer] = [await open(requester), await open(donor)];
  const [ask, give, certificate] = [new Film('ask'), new Film('give'), new Film('certificate')];

  const visitor = await open();
  await visitor.goto('/');
  await visitor.locator('.arch-card img').waitFor();
  await pictureForReadme(visitor, 'landing');

  await family.goto('/');
  await ask.shoot('first', link(family, 'Emergency: find your donor'));
  await link(family, 'Emergency: find your donor').click();
  await step.fillRequest(family, TOWN);
  await ask.shoot('second', field(family, "Patient's name"));
  await ask.shoot('second', family.getByRole('group', { name: "Patient's blood group" }));
  await ask.shoot('third', family.locator('.dropzone'));
  await ask.shoot('third', button(family, 'Send the request'));
  await button(family, 'Send the request').click();
  const rid = await step.expectRequestSent(family);
  await ask.shoot('fourth', family.locator('.figures'));

  await veer.goto((await system.mail.waitFor(donor.email, `/ATD/${rid}`)).link('/ATD/'));
  await give.shoot('first', veer.locator('.card-raised'));
  await pictureForReadme(veer, 'accept-hindi', 'hi');
  await give.shoot('second', veer.getByRole('region', { name: 'Before you say yes' }));
  await give.shoot('third', veer.getByRole('group', { name: 'When can you reach the hospital?' }));
  await give.shoot('third', button(veer, 'YES'));
  await step.sayYes(veer);
  await give.shoot('fourth', veer.getByRole('link', { name: /^Call/ }));
  await give.shoot('fourth', link(veer, 'Directions'));
  await ask.shoot('fourth', family.getByRole('region', { name: 'Your donors' }));
  await pictureForReadme(family, 'live-request');

  await certificate.shoot('first', button(family, 'Donated'));
  await button(family, 'Donated').click();
  await certificate.shoot('first', button(family, 'Confirm donation'));
  await button(family, 'Confirm donation').click();
  await system.mail.waitFor(donor.email, '/DCC/');
  await veer.goto('/donor');
  await certificate.shoot('second', link(veer, 'Certificate'));
  await link(veer, 'Certificate').click();
  await step.dismiss(veer, 'Your certificate is ready');
  await certificate.shoot('third', veer.getByRole('img', { name: 'Blood Donation Certificate' }));
  await link(veer, 'See my public card').click();
  await fact(veer, 'VEER NAME').waitFor();
  await certificate.shoot('fourth', veer.locator('.avatar'));

  for (const film of [ask, give, certificate]) film.save();
});
