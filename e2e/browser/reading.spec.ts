import { addDays, dayOf } from '@veersetu/domain/time/days';
import { button, choose, field } from './support/steps';
import { expect, test } from './support/test';

test('the eligibility check ends in yes, a date, a no, or the blood centre', async ({ open }) => {
  const page = await open();
  const expectAnswer = async (answer: RegExp) => {
    await button(page, 'See my answer').click();
    await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(answer);
    await button(page, 'Go back').click();
  };
  await page.goto('/ETDB/visitor');
  await field(page, 'Date of birth').fill('05031994');
  await choose(page, 'Female');
  await field(page, 'Weight in kg').fill('600');
  await button(page, 'See my answer').click();
  await expect(page.getByText('a weight from 20 to 250 kg').first()).toBeVisible();
  await field(page, 'Weight in kg').fill('52.5');
  await expectAnswer(/^Yes/);
  await field(page, 'Your last donation').selectOption('Whole blood');
  await field(page, 'When was it?').fill(addDays(dayOf(new Date()), -100));
  await expectAnswer(/^You can give from \d/);
  await field(page, 'Any illness, treatment or tattoo?').selectOption('Epilepsy');
  await expectAnswer(/^You cannot donate/);
  await field(page, 'Any illness, treatment or tattoo?').selectOption(
    'Something else, or not sure',
  );
  await expectAnswer(/^Ask the blood centre/);
});

test('a guide loads only on a tap, and plays with captions', async ({ open, system }) => {
  const page = await open(await system.members.donor());
  const videos: string[] = [];
  page.on('request', (request) => request.url().endsWith('.mp4') && videos.push(request.url()));
  await page.goto('/');
  const guide = page.getByRole('button', { name: /^How to ask for blood/ });
  await expect(guide).toBeVisible();
  expect(videos).toEqual([]);
  await guide.click();
  const state = () =>
    page
      .locator('video')
      .evaluate((video: HTMLVideoElement) => [
        video.currentTime > 0,
        video.textTracks[0].cues?.length,
      ]);
  await expect.poll(state).toEqual([true, 4]);
  expect(new Set(videos).size).toBe(1);
});

test("the privacy notice names the operator's grievance contact, above its helpline", async ({
  open,
}) => {
  const page = await open();
  await page.goto('/privacy');
  await expect(page.getByText('Your complaint goes to Test Officer.')).toBeVisible();
  await expect(page.getByRole('link', { name: '1800 000 0000' })).toHaveAttribute(
    'href',
    'tel:18000000000',
  );
});
