import type { Locator, Page } from '@playwright/test';
import { nextTown } from '@veersetu/testing/towns';
import * as step from './support/steps';
import { button, field, link, PATIENT } from './support/steps';
import { expect, test } from './support/test';

const MAX_TABS = 40;

async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < MAX_TABS; presses++) {
    await page.keyboard.press('Tab');
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`The Tab key does not reach ${target}.`);
}

async function type(page: Page, label: string, text: string) {
  await tabTo(page, field(page, label));
  await page.keyboard.type(text);
}

async function press(page: Page, target: Locator, ...keys: string[]) {
  await tabTo(page, target);
  for (const key of keys) await page.keyboard.press(key);
}

test('asking for blood and accepting need only a keyboard', async ({ open, system }) => {
  const town = nextTown();
  const [requester, donor] = [await system.members.donor(town), await system.members.donor(town)];
  const page = await open(requester);
  const radio = (name: string) => page.getByRole('radio', { name, exact: true });

  await page.goto('/');
  await press(page, button(page, 'Menu'), 'Enter');
  await press(page, link(page, 'Find Your Donor'), 'Enter');
  await expect(page.getByRole('heading', { name: 'Ask for blood' })).toBeFocused();
  await type(page, "Patient's name", PATIENT.name);
  await type(page, 'Date of birth', '14071961');
  await press(page, radio('Female'), 'Space');
  await type(page, 'Who is the patient to you?', 'My m');
  await type(page, 'Contact number', PATIENT.phone);
  await press(page, radio('A+'), 'ArrowRight', 'ArrowRight');
  for (const name of ['Whole blood', '1', 'Within 3 hours'])
    await press(page, radio(name), 'Space');
  await type(page, 'Hospital', PATIENT.hospital);
  await type(page, "Hospital's town or PIN code", town.pincode);
  await expect(field(page, 'City')).not.toBeEmpty();

  // The file is still missing: the summary takes the focus, and its link leads to the field.
  await press(page, button(page, 'Send the request'), 'Enter');
  const summary = page.getByRole('alert').filter({ hasText: 'There is a problem' });
  await expect(summary).toBeFocused();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, summary.getByRole('link'), 'Enter', 'Space'),
  ]);
  await chooser.setFiles(await step.aDocument());
  await expect(summary).toBeHidden();
  await press(page, button(page, 'Send the request'), 'Enter');
  const rid = await step.expectRequestSent(page);

  const veer = await open(donor);
  await veer.goto(`/ATD/${rid}`);
  await press(veer, step.fitToGive(veer), 'Space');
  await press(veer, veer.getByRole('radio', { name: 'Within 1 hour' }), 'Space');
  await press(veer, veer.getByRole('checkbox', { name: "I'll call them" }), 'Space');
  await press(veer, button(veer, 'YES'), 'Enter');
  await step.expectContact(veer);
  await expect(page.getByText('This donor will call you')).toBeVisible();
});
