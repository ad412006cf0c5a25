import { afterAll, beforeAll, describe, expect, it, jest } from '@jest/globals';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { expectCode } from '@veersetu/testing/client';
import { Members } from '@veersetu/testing/members';
import { withKafka } from '@veersetu/testing/stores';
import { type Command, Operator, STARTS_WITHIN, stillRunning } from './operator.js';

jest.setTimeout(STARTS_WITHIN);

withKafka(describe)('npm start -- --split', () => {
  let operator: Operator;
  let system: Command;

  beforeAll(async () => {
    operator = await Operator.create();
    system = await operator.start(['--split']);
  });
  afterAll(() => operator.leave());

  it('takes a request to a donor, a yes to the family, and a donation to its certificate', async () => {
    const { mail } = system;
    const members = new Members(operator.url, mail);
    const [donor, requester] = await Promise.all([members.donor(), members.newcomer()]);

    const rid = await requester.requestBlood({ phoneNumber: '8123456789' });
    const alert = await mail.waitFor(donor.email, '/ATD/');
    expect(alert.link('/ATD/').split('?t=')).toEqual([
      `${operator.url}/ATD/${rid}`,
      expect.any(String),
    ]);
    expectCode(await donor.call('accept', { rid }), 'OPEN');

    await mail.waitFor(donor.email, '81234 56789');
    const news = await mail.waitFor(requester.email, donor.person.name);
    expect(news.text.replaceAll(' ', '')).toContain(donor.person.phone);

    const { pledges } = await requester.call('getRequest', { rid });
    const { vid } = await requester.call('confirmDonation', { rid, id: pledges[0]?.id });
    const { attachments } = await mail.waitFor(donor.email, `/DCC/${vid}`);
    expect(attachments).toMatchObject([{ contentType: 'application/pdf' }]);
  });

  it('runs Kafka and a process for each app, and leaves none after Ctrl-C', async () => {
    const processes = system.processes();
    expect(processes).toEqual(
      expect.arrayContaining([operator.storeProcess('kafka'), ...operator.appProcesses()]),
    );
    expect(operator.appProcesses()).toHaveLength([...SERVICE_NAMES, 'gateway'].length);

    await system.pressCtrlC();

    expect(stillRunning(processes)).toEqual([]);
  });
});
