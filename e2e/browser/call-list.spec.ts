import { addDays, dayOf } from '@veersetu/domain/time/days';
import { approvedPartner } from '@veersetu/testing/applications';
import { requestForm } from '@veersetu/testing/members';
import { button, choose, field, link } from './support/steps';
import { expect, test } from './support/test';

test('the call list works with one thumb, and a contact can be corrected', async ({
  open,
  system,
}) => {
  const owner = await system.members.donor();
  const { partnerId } = await approvedPartner(owner, await system.administrator());
  const lastDonation = addDays(dayOf(new Date()), -200);
  for (const [n, name] of ['Asha Rao', 'Kiran Shetty', 'Ravi Nair'].entries()) {
    await owner.call('addContact', {
      partnerId,
      name,
      phone: `710000000${n}`,
      bloodGroup: 'AB-',
      lastDonation: addDays(lastDonation, -100 * n),
      agreed: true,
    });
  }
  const { rid } = await owner.call('fileRequest', requestForm({ partnerId, bloodGroup: 'AB-' }));
  const page = await open(owner);
  await page.goto(`/partner/${partnerId}/cases/${rid}`);
  await button(page, 'Start ringing').click();

  const rows = page.getByRole('list', { name: 'To ring next' }).getByRole('listitem');
  await expect(link(rows.first(), 'Call Asha Rao')).toHaveAttribute('href', 'tel:+917100000000');
  await expect(link(rows.first(), 'WhatsApp')).toHaveAttribute(
    'href',
    /^https:\/\/wa\.me\/917100000000\?text=.*Test%20Hospital/,
  );
  await button(rows.first(), 'Record the answer').click();
  for (const target of [
    link(rows.first(), 'Call Asha Rao'),
    ...(await rows.first().getByRole('group').getByRole('button').all()),
  ]) {
    const { width, height } = (await target.boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  // A second tap on the same spot must not answer for the next person.
  await button(page, 'No answer').click();
  await expect(rows).toHaveCount(2);
  await expect(button(page, 'No answer')).toBeHidden();

  await button(rows.first(), 'Record the answer').click();
  await button(page, 'Coming').click();
  await choose(page, 'Within 2 hours');
  await button(page, 'Record the pledge').click();
  await expect(page.getByRole('heading', { name: 'Help is on the way' })).toBeVisible();
  await expect(link(page, 'Send the details')).toHaveAttribute('href', /wa\.me\/917100000001.*DTD/);

  await page.goto(`/partner/${partnerId}?tab=contacts`);
  await button(page.getByRole('group', { name: 'Ravi Nair' }), 'Edit').click();
  await field(page, 'Name').fill('Ravi Menon');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await field(page, 'Search contacts').fill('meno');
  await expect(page.getByRole('rowheader')).toHaveText(['Ravi Menon']);
});
