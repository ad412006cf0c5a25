import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { somePerson } from '@veersetu/testing/members';
import { readPdf } from '@veersetu/testing/pdf';
import { linkIn } from '@veersetu/testing/text-reader';
import * as step from './support/steps';
import { button, choose, expectTitle, field, link, PATIENT } from './support/steps';
import { expect, test } from './support/test';

/** The test list's hospital in Pune, where no other test has donors of this group. */
const PUNE = { pincode: '411001', city: 'Pune', bloodGroup: 'AB-' };

/** Counts, in the page itself, the questions that a person answers and the taps that they make. */
async function counted(page: Page) {
  const [answers, taps] = [new Set<string>(), [] as string[]];
  await page.exposeFunction('noteAnswer', (name: string) => answers.add(name));
  await page.exposeFunction('noteTap', () => taps.push('tap'));
  await page.addInitScript(() => {
    const { noteAnswer, noteTap } = window as any;
    addEventListener('input', ({ target }: any) => noteAnswer(target.name || target.id), true);
    addEventListener('pointerdown', () => noteTap(), true);
  });
  return { answers, taps };
}

test('a family and donors with only mobile numbers go from the landing page to a certificate', async ({
  open,
  system,
}) => {
  const { texts } = system;
  const member = await (await system.members.byPhone(PUNE)).completeProfile();
  const [son, stranger] = [somePerson(), somePerson(PUNE)];
  const [family, donor, newcomer] = [await open(), await open(), await open()];
  expect(family.viewportSize()?.width).toBe(360);

  const rid = await test.step('the family gives nine answers and a code', async () => {
    const { answers } = await counted(family);
    await family.goto('/');
    await link(family, 'Ask for blood').click();
    await field(family, "Patient's name").fill(PATIENT.name);
    await field(family, 'Age').fill('62');
    await field(family, 'Contact number').fill(son.phone);
    for (const option of ['Female', 'AB−', 'Whole blood', '2', 'Within 3 hours'])
      await choose(family, option);
    await field(family, 'Hospital').fill('Sassoon');
    await family.getByRole('option', { name: 'Sasoon Sample Infirmary' }).click();
    await button(family, 'Continue').click();
    await expect(field(family, '6-digit code')).toBeVisible();
    expect(answers.size).toBe(9);
    await field(family, '6-digit code').fill(await texts.code(son.phone));
    await button(family, 'Send the request').click();
    return step.expectRequestSent(family);
  });
  const familysPhone = (page: Page) => page.locator(`a[href="tel:+91${son.phone}"]`);

  await test.step("a signed-out donor has the family's contact four taps from the SMS", async () => {
    const { taps } = await counted(donor);
    await donor.goto(linkIn(await texts.waitFor(member.person.phone, '/ATD?t=')));
    await expect(donor.getByText(`This link answers for ${member.person.name}.`)).toBeVisible();
    await step.sayYes(donor);
    await expect(familysPhone(donor)).toBeInViewport();
    // The first tap was on the link.
    expect(1 + taps.length).toBe(4);
    await texts.waitFor(son.phone, member.person.name);
  });

  await test.step('a stranger from the shared link gives seven answers and a code', async () => {
    const { answers } = await counted(newcomer);
    await newcomer.goto(`/need/${rid}`);
    await link(newcomer, 'Yes, I can donate').click();
    await field(newcomer, 'Your name').fill(stranger.name);
    await field(newcomer, 'Age').fill('30');
    await field(newcomer, 'Contact number').fill(stranger.phone);
    for (const option of ['Male', 'AB−']) await choose(newcomer, option);
    await step.sayYes(newcomer, 'Yes, I can donate');
    await expect(field(newcomer, '6-digit code')).toBeVisible();
    expect(answers.size).toBe(7);
    await field(newcomer, '6-digit code').fill(await texts.code(stranger.phone));
    await button(newcomer, 'Yes, I can donate').click();
    await expect(familysPhone(newcomer)).toBeVisible();
  });

  await test.step('the form follows, and the family confirms a donation', async () => {
    await expect(family.getByText('This donor will call you')).toHaveCount(2);
    await field(family, 'Choose a file').setInputFiles(await step.aDocument());
    await expect(family.getByText('form.jpg')).toBeVisible();
    await button(family, 'Add the form').click();
    await expect(family.locator(`a[href="tel:+91${member.person.phone}"]`).first()).toBeVisible();
    await button(
      family.getByRole('listitem').filter({ hasText: member.person.name }),
      'Donated',
    ).click();
    await button(family, 'Confirm donation').click();
  });

  await test.step("the certificate's link comes by SMS, and opens with a code", async () => {
    const { phone, name } = member.person;
    await donor.goto(linkIn(await texts.waitFor(phone, 'DCC/')));
    await step.dismiss(donor, 'Please log in');
    await donor.getByRole('link', { name: 'Continue with mobile number' }).click();
    await field(donor, 'Mobile number').fill(phone);
    await button(donor, 'Send me a code').click();
    await field(donor, '6-digit code').fill(await texts.code(phone, 2));
    const [download] = await Promise.all([
      donor.waitForEvent('download'),
      button(donor, 'Login').click(),
    ]);
    await expectTitle(donor, 'Blood Donation Certificate');
    expect((await readPdf(await readFile(await download.path()))).text).toContain(
      name.replaceAll(' ', ''),
    );
  });
});
