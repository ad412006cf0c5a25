import { expect, test } from '@jest/globals';
import { sampleSheet } from '@veersetu/testing/files';
import { readRoster } from './read-roster.js';

const DAY = '2027-03-05';
const read = async (file: string | Buffer, options = {}) =>
  (await readRoster(Buffer.from(file), DAY, options)).rows;
const donors = async (file: string | Buffer, options = {}) =>
  (await read(file, options)).flatMap((row) => ('person' in row ? row.person : []));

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

test('a bad optional cell costs only itself', async () => {
  const file = Buffer.from('Name,Phone,Email,Blood group,Date\nAsha,9876543210,asha@,C+,soon');
  const { rows, remarks } = await readRoster(file, DAY);

  expect(rows).toMatchObject([{ person: { email: null, bloodGroup: null } }]);
  expect(remarks.map(({ cause }) => cause)).toEqual(['email', 'date', 'bloodGroup']);
});

test('finds who gave in a column of remarks, and reads subgroups', async () => {
  expect(await donors(sampleSheet('roster-remarks'))).toMatchObject([
    { email: 'gave@example.org' },
  ]);
  const subgroups = await donors(sampleSheet('roster-subgroups'));
  expect(subgroups.map(({ bloodGroup }) => bloodGroup)).toEqual(['A+', 'AB+', null, 'B+', 'B+']);
});

test('leaves it to the organizer to say what "Accepted" means', async () => {
  const file = sampleSheet('roster-status-words');

  expect(await donors(file, { allGave: true })).toMatchObject([{ name: 'Example Four' }]);
  expect(await donors(file, { statusWords: { accepted: true, Completed: true } })).toHaveLength(3);
});

test.each([
  ['Name,Phone\nA,9876543210', undefined, 1],
  ['Name,Phone\nA,9876543210', false, 0],
  ['Name,Phone,Donated\nA,9876543210,', undefined, 0],
  ['Name,Phone,Donated\nA,9876543210,', true, 1],
  ['Name,Phone,Fit\nA,9876543210,Yes\nB,9876543211,No', undefined, 0],
  ['Name,Phone,Doctor\nA,9876543210,Dr Rao\nB,9876543211,Dr Rao - deferred', undefined, 0],
  ['Name,Phone,Donated before\nA,9876543210,No', true, 1],
])('%j with allGave %s confirms %i', async (file, allGave, count) => {
  expect(await donors(file, { allGave })).toHaveLength(count);
});

test('a double bag is no double donation', async () => {
  expect(await read('Name,Phone,Bag type\nA,9876543210,Double')).toMatchObject([
    { gift: 'wholeBlood' },
  ]);
});
