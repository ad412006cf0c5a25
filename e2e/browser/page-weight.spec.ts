import { bytesOf, SCRIPT_BUDGET_BYTES } from '@veersetu/testing/browser';
import { nextTown } from '@veersetu/testing/towns';
import type { Page } from '@playwright/test';
import { expect, test } from './support/test';

/** React alone is more than this, so a smaller sum means that the measuring has broken. */
const FLOOR_BYTES = 50_000;

async function expectWithinBudget(page: Page, path: string, last: string) {
  await page.goto(path);
  await expect(page.getByRole('main').getByText(last, { exact: true })).toBeVisible();
  const bytes = await bytesOf(page, 'scripts', 'gzip');
  expect(bytes).toBeGreaterThan(FLOOR_BYTES);
  expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
}

test('login, the shared need and accept stay within their script budget', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const rid = await (await system.members.donor(town)).requestBlood();
  const donor = await system.members.donor(town);

  await expectWithinBudget(await open(), '/', 'Login');
  await expectWithinBudget(await open(), `/need/${rid}`, 'Yes, I can donate');
  await expectWithinBudget(await open(donor), `/ATD/${rid}`, 'YES');
});
