import { approvedPartner } from '@veersetu/testing/applications';
import { button, dismiss, fact, link } from './support/steps';
import { expect, test } from './support/test';

const PORT_BLAIR = { pincode: '744103', city: 'Port Blair' };

test('a centre says what is on its shelf, and a family rings it and closes its request', async ({
  system,
  open,
}) => {
  const [admin, officer, family] = await Promise.all([
    system.administrator(),
    system.members.donor(),
    system.members.donor(PORT_BLAIR),
  ]);
  const { partnerId } = await approvedPartner(officer, admin);
  const [centre] = (await admin.call('listCentres', { pinCode: PORT_BLAIR.pincode })).items;
  await admin.call('linkPartner', { partnerId, centreId: centre!.id });
  const rid = await family.requestBlood({ bloodGroup: 'AB-', bloodType: 'DRC' });

  const page = await open(family);
  await page.goto(`/requests/${rid}`);
  const shelf = page.getByRole('region', { name: 'Blood on the shelf' });
  await expect(shelf).toContainText('No centre within 50 km has reported this blood');
  await expect(link(shelf, 'Search stock on e-RaktKosh')).toHaveAttribute('href', /eraktkosh/);

  const workspace = await open(officer);
  await workspace.goto(`/partner/${partnerId}?tab=stock`);
  const say = (group: string, level: string) =>
    workspace
      .getByRole('group', { name: group, exact: true })
      .getByRole('radio', { name: level })
      .check();
  await say('O+', 'In stock');
  await workspace.getByRole('button', { name: /^Red cells/ }).click();
  await say('AB−', 'Running low');
  await button(workspace, 'Save all components').click();
  await dismiss(workspace, 'Your stock is saved');
  await expect(workspace.getByText(/It is shown until tomorrow/)).toBeVisible();
  expect((await officer.call('getStockSignal', { partnerId })).items).toMatchObject([
    { bloodGroup: 'O+', bloodType: 'WHOLE BLOOD', level: 'available' },
    { bloodGroup: 'AB-', bloodType: 'DRC', level: 'low' },
  ]);

  await page.reload();
  await expect(shelf).toContainText(
    /Call first.*Test Island Blood Centre.*Running low.*Said by the centre/,
  );
  await expect(link(shelf, 'Call 000 0000 0005')).toHaveAttribute('href', 'tel:00000000005');
  await button(shelf, 'We found it in stock').click();
  await button(page, 'Close it').click();
  await expect(fact(page, 'Reason')).toHaveText("Found in a blood centre's stock");
  await expect(shelf).toBeHidden();
});
