import { expect, test } from './support/test';

test("the API's reference is served locally, and opens a call", async ({ open }) => {
  const page = await open();
  await page.goto('/docs');
  await page.getByText('Create an account, and mail').click();
  await expect(page.getByText('bloodGroup').first()).toBeVisible();
});
