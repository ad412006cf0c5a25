import { expect, type Locator, type Page } from '@playwright/test';
import { jpegFile } from '@veersetu/testing/files';
import { PASSWORD, type Person } from '@veersetu/testing/members';
import type { Town } from '@veersetu/testing/towns';

export const PATIENT = { name: 'Test Patient', phone: '81234 56789', hospital: 'Test Hospital' };

type Scope = Page | Locator;

export const button = (scope: Scope, name: string) =>
  scope.getByRole('button', { name, exact: true });
export const link = (scope: Scope, name: string) => scope.getByRole('link', { name, exact: true });
export const field = (scope: Scope, label: string) => scope.getByLabel(label, { exact: true });
export const choose = (scope: Scope, name: string) =>
  scope.getByRole('radio', { name, exact: true }).check();
export const fact = (scope: Scope, label: string) => scope.locator(`dt:text-is("${label}") + dd`);

export const expectTitle = (page: Page, title: string | RegExp) =>
  expect(page.getByRole('heading', { level: 1 })).toHaveText(title);

/** Runs in every page. A busy machine can miss a pop-up that closes by itself, so each is noted. */
export function notePopups() {
  const seen: string[] = ((window as any).popupsSeen = []);
  new MutationObserver(() =>
    seen.push(document.querySelector('dialog[open]')?.textContent ?? ''),
  ).observe(document, { subtree: true, attributeFilter: ['open'] });
}

/** Waits for a timed pop-up and for it to close, which Escape hastens. */
export async function dismiss(page: Page, text: string) {
  await page.waitForFunction((words) => (window as any).popupsSeen.join().includes(words), text);
  await page.evaluate(() => (window as any).popupsSeen.splice(0));
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog').filter({ hasText: text })).toBeHidden();
}

export async function aDocument() {
  const { name, bytes } = await jpegFile();
  return { name, mimeType: 'image/jpeg', buffer: bytes };
}

export async function logIn(page: Page, { userName }: Person, password = PASSWORD) {
  await field(page, 'Username').fill(userName);
  await field(page, 'Password').fill(password);
  await button(page, 'Login').click();
}

export async function signUp(page: Page, { userName, bloodGroup, email }: Person) {
  await field(page, 'Username').fill(userName);
  await choose(page, bloodGroup);
  await field(page, 'Email address').fill(email);
  await button(page, 'Create Account').click();
  await dismiss(page, email);
}

export async function setPassword(
  page: Page,
  password = PASSWORD,
  outcome = 'Your password is set',
) {
  await expect(page.getByText('Your username is')).toBeVisible();
  await field(page, 'Password').fill(password);
  await field(page, 'Re-type Password').fill(password);
  await button(page, 'Save password').click();
  await dismiss(page, outcome);
}

export async function completeProfile(page: Page, person: Person) {
  await expectTitle(page, 'Complete your profile');
  await field(page, 'Full name').fill(person.name);
  await field(page, 'Date of birth').fill(person.birthDay);
  await choose(page, person.sex);
  await field(page, 'Contact number').fill(person.phone);
  await field(page, 'PIN code').fill(person.pincode);
  await expect(field(page, 'City')).not.toBeEmpty();
  await button(page, 'Save changes').click();
  await dismiss(page, 'Your changes are saved');
}

export async function fillRequest(page: Page, { pincode }: Town) {
  await field(page, "Patient's name").fill(PATIENT.name);
  await field(page, 'Date of birth').fill('14071961');
  await choose(page, 'Female');
  await field(page, 'Who is the patient to you?').selectOption('My mother');
  await field(page, 'Contact number').fill(PATIENT.phone);
  for (const option of ['B+', 'Whole blood', '1', 'Within 12 hours']) await choose(page, option);
  await field(page, 'Hospital').fill(PATIENT.hospital);
  await field(page, "Hospital's town or PIN code").fill(pincode);
  await expect(field(page, 'City')).not.toBeEmpty();
  await field(page, 'Choose a file').setInputFiles(await aDocument());
  await expect(page.getByText('form.jpg')).toBeVisible();
}

/** The nine answers of the emergency page, with a hospital that is typed. */
export async function fillShortRequest(page: Page, { pincode }: Town, phone = PATIENT.phone) {
  await field(page, "Patient's name").fill(PATIENT.name);
  await field(page, 'Age').fill('62');
  await choose(page, 'Female');
  await field(page, 'Contact number').fill(phone);
  for (const option of ['B+', 'Whole blood', '1', 'Within 12 hours']) await choose(page, option);
  await field(page, 'Hospital').fill(PATIENT.hospital);
  await field(page, "Hospital's town or PIN code").fill(pincode);
}

export const fitToGive = (page: Page) =>
  page.getByRole('radio', { name: /^None of the above applies/ });

/** The health question, the first arrival that is offered, and the button. */
export async function sayYes(page: Page, label = 'YES') {
  await fitToGive(page).check();
  await page
    .getByRole('group', { name: 'When can you reach the hospital?' })
    .getByRole('radio')
    .first()
    .check();
  await button(page, label).click();
}

export async function expectRequestSent(page: Page) {
  await dismiss(page, 'Request sent');
  await expectTitle(page, `Blood for ${PATIENT.name}`);
  return page.url().split('/').at(-1) ?? '';
}

export async function expectContact(page: Page) {
  await expect(link(page, `Call +91 ${PATIENT.phone}`)).toHaveAttribute(
    'href',
    'tel:+918123456789',
  );
  await expect(fact(page, 'Patient')).toHaveText(PATIENT.name);
}

export async function askForMailedCode(page: Page, email: string) {
  await button(page, 'Use an email address instead').click();
  await field(page, 'Email address').fill(email);
  await button(page, 'Send me a code').click();
}

export const codeIn = ({ text }: { text: string }) => /\b\d{6}\b/.exec(text)?.[0] ?? '';
