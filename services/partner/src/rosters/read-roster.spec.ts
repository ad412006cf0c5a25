import { expect, test } from '@jest/globals';
import { readRoster } from './read-roster.js';

const DAY = '2027-03-05';
const read = async (file: string | Buffer) => (await readRoster(Buffer.from(file), DAY)).rows;

test('reads a roster as Excel saves it: UTF-16, semicolons, a title, empty rows, day-first dates', async () => {
  const text = [
    '\uFEFFBlood camp, March;;;;',
    ';;;;',
    'DATE;blood group;Mobile No.;Donor Name;E-mail ID',
    '05/03/2027;B +ve;9876543210.0;सीता देवी;NA',
    '',
    '5 Mar 2027;-;;Ravi Kumar;Ravi@Example.org',
  ].join('\r\n');

  expect(await read(Buffer.from(text, 'utf16le'))).toMatchObject([
    {
      where: 'line 4',
      gift: 'wholeBlood',
      person: { name: 'सीता देवी', phone: '9876543210', email: null, bloodGroup: 'B+' },
    },
    { where: 'line 6', person: { phone: null, email: 'ravi@example.org', bloodGroup: null } },
  ]);
});

test.each([
  [',9876543210,,,,', 'noName'],
  ['???? ????,9876543210,,,,', 'name'],
  ['Asha,,,,,', 'noContact'],
  ['Asha,9.87654E+09,,,,', 'phone'],
  ['Asha,,asha at home,,,', 'email'],
  ['Asha,9876543210,,C+,,', 'bloodGroup'],
  ['Asha,9876543210,,,05/03/27,', 'date'],
  ['Asha,9876543210,,,03/05/2027,', 'otherDay'],
  ['Asha,9876543210,,,,Marrow', 'gift'],
  ['Verma, Asha,9876543210,,,,SDP', 'cells'],
])('refuses the row %s for its %s', async (row, fault) => {
  const rows = await read(`Name,Phone,Email,Blood group,Date,Component\n${row}`);
  expect(rows).toMatchObject([{ where: 'line 2', fault }]);
});

test('takes nobody for a donor who was deferred, or left unmarked among marked rows', async () => {
  const marks = ['Donated', 'Deferred', '', 'maybe'];
  const rows = await read(
    `Name,Phone,Status\n${marks.map((it) => `A,9876543210,${it}`).join('\n')}`,
  );

  expect(rows).toMatchObject([
    { person: { name: 'A' } },
    { notDonated: true },
    { notDonated: true },
    { fault: 'donated' },
  ]);
});

test('takes 5,000 rows, and names the limit beyond that', async () => {
  const roster = (rows: number) => `Name,Phone\n${'Asha,9876543210\n'.repeat(rows)}`;

  expect(await read(roster(5000))).toHaveLength(5000);
  await expect(read(roster(5001))).rejects.toThrow('5001 rows, and the limit is 5000');
});
