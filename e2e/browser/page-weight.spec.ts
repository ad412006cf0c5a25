import { SCRIPT_BUDGET_BYTES, scriptBytes } from '@veersetu/testing/browser';
import { nextTown } from '@veersetu/testing/towns';
import type { Page } from '@playwright/test';
import { button } from './support/steps';
import { expect, test } from './support/test';

/** React alone is more than this, so a smaller sum means that the measuring has broken. */
const FLOOR_BYTES = 50_000;

async function expectWithinBudget(page: Page, path: string, last: string) {
  await page.addInitScript(() => localStorage.setItem('language', 'hi'));
  await page.goto(path);
  await expect(button(page, last)).toBeVisible();
  const bytes = await scriptBytes(page);
  expect(bytes).toBeGreaterThan(FLOOR_BYTES);
  expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
}

test('login and accept stay within their script budget, in Hindi, the heavier language', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const rid = await (await system.members.donor(town)).requestBlood();
  const donor = await system.members.donor(town);
  await donor.call('setLanguage', { language: 'hi' });

  await expectWithinBudget(await open(), '/', 'लॉग इन');
  await expectWithinBudget(await open(donor), `/ATD/${rid}`, 'हाँ');
});
