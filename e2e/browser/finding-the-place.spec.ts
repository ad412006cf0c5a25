import type { Page } from '@playwright/test';
import { nextTown } from '@veersetu/testing/towns';
import { button, choose, expectRequestSent, field, PATIENT } from './support/steps';
import { expect, test } from './support/test';

const place = (page: Page) => field(page, "Hospital's town or PIN code");

async function pick(page: Page, label: string, typed: string, option: string) {
  await field(page, label).fill(typed);
  await page.getByRole('option', { name: option }).first().click();
}

test('a family that knows no pincode finds it from a hospital, a town or the phone', async ({
  open,
  system,
}) => {
  const member = await system.members.donor(nextTown());
  const page = await open(member);
  await page.goto('/emergency');

  await button(page, 'I am at the hospital: use my location').click();
  await expect(page.getByText('Your phone did not share its location')).toBeVisible();
  await pick(page, "Hospital's town or PIN code", 'Trichy', 'Tiruchirappalli');
  await expect(place(page)).toHaveValue('620001');

  await pick(page, 'Hospital', 'Sassoon', 'Sasoon Sample Infirmary');
  await expect(page.getByText('Pune, Maharashtra 411001')).toBeVisible();
  await expect(place(page)).toBeHidden();

  await button(page, 'Change the place').click();
  await page.context().grantPermissions(['geolocation']);
  await page.context().setGeolocation({ latitude: 10.57, longitude: 72.64 });
  await button(page, 'I am at the hospital: use my location').click();
  await expect(place(page)).toHaveValue(/^68255\d$/);

  await field(page, "Patient's name").fill(PATIENT.name);
  await page.getByLabel(/^Age/).fill('60');
  await field(page, 'Contact number').fill(PATIENT.phone);
  for (const option of ['Female', 'B+', 'Whole blood', '1', 'Within 12 hours'])
    await choose(page, option);
  await button(page, 'Send the request').click();
  const request = await member.call('getRequest', { rid: await expectRequestSent(page) });
  expect(request.cityName).toContain('Lakshadweep');
});

test('the city follows a pincode that is changed after a hospital was picked', async ({
  open,
  system,
}) => {
  const member = await system.members.donor(nextTown());
  const page = await open(member);
  await page.goto(`/blood/request/${member.uid}`);
  await pick(page, 'Hospital', 'Merut', 'Meerut Sample Infirmary');
  await expect(field(page, 'City')).toHaveValue('Meerut');

  await place(page).fill('201301');
  await expect(field(page, 'City')).toHaveValue('Gautam Buddha Nagar');

  await field(page, 'City').fill('Noida');
  await place(page).fill('201303');
  await expect(page.getByText(', Uttar Pradesh')).toBeVisible();
  await expect(field(page, 'City')).toHaveValue('Noida');
});
