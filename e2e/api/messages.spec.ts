import { describe, expect, test } from '@jest/globals';
import { DAY } from '@veersetu/domain/time/durations';
import { useWorld } from './support/world.js';

const CONTACT = { fn: 'Asha', ln: 'Verma', pn: '+91-98765-43210', ea: 'asha@example.org' };
const REPORT = {
  org: 'Test Hospital',
  place: '12 Test Road',
  city: 'Jaipur',
  pin: 302001,
  state: 'Rajasthan',
  fissue: 'broker issue',
  eissue: 'A man at the gate\n<i>asked for money</i>',
};

describe('without a team inbox', () => {
  const world = useWorld();

  test('a contact message, even sent twice, is stored once and mailed to the administrators', async () => {
    const admin = await world.administrator();
    const send = () => world.visitor.call('contactTeam', CONTACT);

    expect(await Promise.all([send(), send()])).toMatchObject([
      { message: 'SUBMITTED' },
      { message: 'SUBMITTED' },
    ]);

    expect(await world.mailsTo(admin, '+91 98765 43210')).toMatchObject([
      { headers: { 'reply-to': CONTACT.ea } },
    ]);
    const { items } = await admin.call('listMessages', { kind: 'contact', status: 'new' });
    expect(items).toMatchObject([{ name: 'Asha Verma', phone: '9876543210', issue: null }]);
    const stored = await world.database('notify').collection('messages').find().toArray();
    expect(JSON.stringify(stored)).not.toMatch(/9876543210|asha@/);

    await admin.call('setMessageStatus', { id: items[0]!.id, status: 'closed' });
    expect((await admin.call('listMessages', { status: 'new' })).total).toBe(0);
  });

  test('a flood of messages is kept, and only a hundred a day are mailed', async () => {
    await world.pass(DAY);
    const admin = await world.administrator();
    await Promise.all(
      Array.from({ length: 101 }, (_, index) =>
        world.visitor.call('contactTeam', { ...CONTACT, ea: `flood${index}@example.org` }),
      ),
    );
    expect(await world.mailsTo(admin, 'flood')).toHaveLength(100);
    expect((await admin.call('listMessages', { status: 'new' })).total).toBe(101);
  });

  test('a bad field is named, and a report needs a session', async () => {
    expect(await world.visitor.call('contactTeam', { ...CONTACT, pn: 'call me' })).toMatchObject({
      message: 'Invaild input data.',
      fieldCodes: { pn: 'phone' },
    });
    expect((await world.visitor.send('reportIssue', REPORT)).status).toBe(401);
  });
});

describe('with a team inbox', () => {
  const team = { email: 'team@example.org' };
  const world = useWorld({ TEAM_INBOX: team.email });

  test('a report goes there alone, with its sender, and its text stays text', async () => {
    const [admin, member] = await Promise.all([world.administrator(), world.members.donor()]);

    expect((await member.call('reportIssue', REPORT)).message).toBe('SUBMITTED');

    const [mail] = await world.mailsTo(team, '<i>asked for money</i>');
    expect(mail!.subject).toBe('Issue report (Broker Issue): Test Hospital');
    expect(mail!.text).toContain(member.email);
    expect(mail!.html).not.toContain('<i>asked');
    expect(await world.mailsTo(admin, 'asked for money')).toEqual([]);
    expect((await member.send('listMessages')).status).toBe(403);
  });
});
