import { expect, test } from './support/test';

test("the API's reference is served locally, and lists the calls", async ({ open }) => {
  const page = await open();
  await page.goto('/docs');
  await expect(page.getByText('Create an account, and mail')).toBeVisible();
});
