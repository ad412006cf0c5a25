import { expect, test } from './support/test';

test("the API's reference is served locally, and opens a call", async ({ open }) => {
  const page = await open();
  await page.goto('/docs');
  await page.getByText('Say yes to a request').click();
  await expect(page.getByText('hidePhone').first()).toBeVisible();
});
