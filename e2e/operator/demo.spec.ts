import { readFile } from 'node:fs/promises';
import { afterEach, expect, it, jest } from '@jest/globals';
import { Client, expectCode } from '@veersetu/testing/client';
import { requestForm } from '@veersetu/testing/members';
import { Operator, STARTS_WITHIN } from './operator.js';

jest.setTimeout(STARTS_WITHIN);

let operator: Operator;
afterEach(() => operator.leave());

it('takes a newcomer to a match by the steps that the demo prints', async () => {
  operator = await Operator.create();
  const demo = await operator.start(['--demo']);
  const printed = (pattern: RegExp) => pattern.exec(demo.output)!.slice(1) as string[];
  const [userPass] = printed(/Password +(\S+)/);
  const [requester, donor, admin] = await Promise.all(
    printed(/Usernames +(\w+), (\w+), (\w+)/).map(async (userName) => {
      const reply = await new Client(operator.url).call('login', { userName, userPass });
      return new Client(operator.url, 'cookie' in reply ? reply.cookie : undefined);
    }),
  );
  const [bloodGroup, hospitalName, cityName, pinCode] = printed(
    /ask for (\S+) whole blood at (.+), (\w+) (\d{6})/,
  );
  const form = { name: 'form.png', bytes: await readFile(printed(/upload (.+)/)[0]!) };

  const need = requestForm({ bloodGroup, hospitalName, cityName, pinCode });
  await requester!.call('requestBlood', need, form);

  const alert = await demo.mail.waitFor(printed(/q=to:(\S+)/)[0]!, '/ATD/');
  const rid = alert.tokenAfter('/ATD/');
  expectCode(await donor!.call('accept', { rid }), 'OPEN');
  const request = await requester!.call('getRequest', { rid });
  expect(request.pledges).toMatchObject([{ name: 'Demo Donor' }]);
  expect(request.alerted).toBeGreaterThan(1);
  expect(await admin!.call('getMyAccount')).toMatchObject({ role: 'ADMIN' });
  const centres = await requester!.call('listCentres', { pinCode });
  expect(centres.source).toBe('generated');
  expect(centres.items[0]).toMatchObject({
    name: expect.stringContaining('(generated)'),
    phone: null,
  });
  expect(demo.output).toContain(`Data   ${operator.dataDir}/demo`);
});
