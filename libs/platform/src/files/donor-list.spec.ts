import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { readDonors } from '@veersetu/domain/spreadsheets/read-donors';
import { sampleSheet } from '@veersetu/testing/files';
import { readTable } from './read-table.js';

const readFile = async (file: Buffer, options = {}) =>
  readDonors(
    await readTable(file, { kind: 'donors', maxRows: 50_000 }, options),
    '2026-12-25',
    setImmediate,
  );
const read = (...lines: string[]) => readFile(Buffer.from(lines.join('\r\n')));

test('reads how often someone has given, and since when, apart from the last donation', async () => {
  const { donors, remarks } = await read(
    'Name,Mobile,First donation date,How many times have you donated?,Last donation',
    'Asha Devi,9876543210,2015,12 times,25/10/2026',
    'Ravi Rao,9876543211,2031,never,',
  );
  expect(donors.map((it) => [it.firstDonation, it.donationCount, it.lastDonation])).toEqual([
    ['2015-12-31', 12, '2026-10-25'],
    [undefined, undefined, null],
  ]);
  expect(remarks).toEqual([]);
});

test('reads a register as people keep it', async () => {
  const { donors, ignored, remarks } = await read(
    'Our donors',
    'S.No;Name of Donor;Mobile No.;E-mail ID;Blood Grp;D.O.B.;Gender;PIN;Last Donated On',
    '1;आशा देवी;0141-2370000 / 98765 43210;N/A;o +ve;5-3-1990;F.;302001.0;25/10/2026',
  );
  expect({ ignored, remarks }).toEqual({ ignored: ['column "S.No"'], remarks: [] });
  expect(donors).toEqual([
    {
      ...{ name: 'आशा देवी', email: null, phone: '9876543210', bloodGroup: 'O+' },
      ...{ birthDay: '1990-03-05', sex: 'Female', pincode: '302001', city: null },
      lastDonation: '2026-10-25',
    },
  ]);
});

test('a person with a row for each donation is one person, with the latest date', async () => {
  const { donors, repeats } = await read(
    'name,email,phone,last donation',
    'Ravi,,9876543210,01/02/2025',
    'RAVI,ravi@example.org,9876543210,01/11/2026',
    'Ravi,ravi@example.org,,01/06/2026',
  );
  expect(repeats).toBe(2);
  expect(donors).toMatchObject([{ email: 'ravi@example.org', lastDonation: '2026-11-01' }]);
});

test('a family that shares a phone or an address stays separate people', async () => {
  const { donors, remarks } = await read(
    'name,email,phone',
    'Ravi,home@example.org,9876543210',
    'Meena,home@example.org,9876543210',
    'Anu,home@example.org,',
  );
  expect(donors.map(({ name, email }) => [name, email])).toEqual([
    ['Ravi', 'home@example.org'],
    ['Meena', null],
  ]);
  expect(remarks).toMatchObject([
    { line: 3, cause: 'sharedEmail', skipped: false },
    { line: 4, cause: 'sharedEmail', skipped: true },
  ]);
});

test.each([
  ['A,a@example.org,,C+,', 'bloodGroup', 1],
  ['A,not an address,9876543210,,', 'email', 1],
  ['A,,9.87654E+09,,', 'mobile noContact', 0],
  [',a@example.org,,,', 'required', 0],
  ['A,a@gmial.com,9876543210,,', 'doubtfulEmail', 1],
  ['Rao, A,a@example.org,,B+,05/03/2026', 'extraCells', 0],
])('"%s" is remarked as %s, and yields %i donors', async (row, causes, count) => {
  const { donors, remarks, badRows } = await read('name,email,phone,group,last donation', row);
  expect(remarks.map(({ cause }) => cause).join(' ')).toBe(causes);
  expect([donors.length, badRows]).toEqual([count, 1 - count]);
});

test.each<[string, string, unknown[]]>([
  ['college-headers', 'bloodGroup', ['O+', 'B+']],
  ['college-headers', 'name', ['K. Example One', 'EXAMPLE TWO S']],
  ['college-headers', 'pincode', [null, null]],
  ['form-questions', 'phone', ['9000000101', '9000000102']],
  ['form-questions', 'bloodGroup', ['O+', 'B+']],
  ['form-questions', 'lastDonation', ['2026-12-01', '2026-11-20']],
  ['subgroups', 'bloodGroup', ['A+', 'AB+', 'AB+', 'A-', 'B+', 'O+', 'O+', null, 'B+', 'O+', 'B+']],
  ['subgroups', 'bombay', Array.from({ length: 11 }, (_, row) => row === 6 || undefined)],
  [
    'last-donation-answers',
    'lastDonation',
    [
      null,
      null,
      null,
      null,
      '2023-03-31',
      '2021-12-31',
      ...Array(3).fill('2024-08-14'),
      null,
      null,
      '2024-08-14',
    ],
  ],
  ['months-since', 'lastDonation', ['2026-11-25']],
  ['months-since', 'age', [24]],
  ['month-first', 'lastDonation', ['2026-12-03', '2026-11-06']],
  ['date-serials', 'birthDay', ['1990-03-25', '1985-11-02', '1999-07-19']],
  ['date-serials', 'lastDonation', ['2026-08-14', '2026-05-03', '2025-12-21']],
  ['two-email-columns', 'email', ['one@example.org']],
])('%s gives each %s, with no remark', async (name, detail, expected) => {
  const { donors, remarks } = await readFile(sampleSheet(name));
  expect(donors.map((donor: any) => donor[detail])).toEqual(expected);
  expect(remarks).toEqual([]);
});

test('slips in contacts cost no row, and a doubtful e-mail address is queried', async () => {
  const { donors, remarks } = await readFile(sampleSheet('contact-slips'));
  expect(donors.map(({ phone }) => phone)).toEqual(
    [1, 2, 3, 4, 5, 6, 7].map((n) => `900000010${n}`),
  );
  expect(donors.flatMap(({ email }) => email ?? [])).toEqual(['five@example.org']);
  expect(remarks).toMatchObject([
    { value: 'six@gmail.comj', cause: 'doubtfulEmail' },
    { cause: 'email' },
  ]);
});

test('of a form that was sent twice the later answer wins, however the file is sorted', async () => {
  const [header = '', ...rows] = sampleSheet('form-sent-twice').toString().trim().split(/\r?\n/);
  for (const sorted of [rows, rows.toReversed()]) {
    const { donors, remarks } = await read(header, ...sorted);
    expect(donors).toMatchObject([
      { email: 'one@example.org', bloodGroup: 'O-' },
      { bloodGroup: 'B+' },
    ]);
    expect(remarks.map(({ cause, value }) => `${cause} ${value}`)).toEqual([
      'replaced one@exmaple.org',
      'replaced A+',
    ]);
  }
});

test.each([
  ['2026', '2026-12-25'],
  ['Dec 2026', '2026-12-25'],
  ['Aug-24', '2024-08-31'],
  ['02/2024', '2024-02-29'],
  ['30 Dec', '2025-12-30'],
  ['3 months ago', '2026-09-25'],
  ['last month', '2026-11-30'],
  ['Wednesday, August 14, 2024', '2024-08-14'],
  ['8/14/24 4:05 PM', '2024-08-14'],
  ['05/03/2027', null],
  ['05/03/27', null],
  ['Yes', null],
  ["Don't know", null],
  ['3', null],
])('a last donation of "%s" is %s, and one that is unread is said', async (typed, day) => {
  const { donors, remarks } = await read('name;phone;last donation', `A;9876543210;${typed}`);
  expect([donors[0]?.lastDonation, donors[0]?.lastDonationUnread]).toEqual([
    day,
    day ? undefined : true,
  ]);
  expect(remarks.map(({ cause }) => cause)).toEqual(day ? [] : ['lastDonation']);
});

test('dates that could be read both ways are asked about, and follow the answer', async () => {
  const file = Buffer.from('name,phone,last donation\nA,9876543210,03/05/2026');
  expect(await readFile(file)).toMatchObject({
    columns: [{}, {}, { ambiguousDate: '03/05/2026' }],
    donors: [{ lastDonation: '2026-05-03' }],
  });
  expect(await readFile(file, { dateOrder: 'monthFirst' })).toMatchObject({
    columns: [{}, {}, { ambiguousDate: null }],
    donors: [{ lastDonation: '2026-03-05' }],
  });
});

test.each([
  [
    "Father's Name,College Name,Student Name,Parent Mobile,Cell,Grp",
    'B Rao,City College,Asha Rao,9000000001,9876543210,O+',
  ],
  ['क्रमांक,रक्तदाता का नाम,पिता का नाम,मोबाइल नं.,रक्त समूह', '1,Asha Rao,B Rao,9876543210,ओ पॉजिटिव'],
  ['பெயர்,கைபேசி,இரத்த வகை', 'Asha Rao,9876543210,O+'],
  ['FirstName,LastName,ABO,Rh,RollNo,WhatsApp', 'Asha,Rao,O,+ve,9100000001,9876543210'],
  [
    'What is your name?,Contact,How can we reach you?,Blod grup',
    'Asha Rao,a@example.org,9876543210,O pos',
  ],
  [
    'Name of person,Phone no. (preferably WhatsApp),Emergency contact,B.G',
    'Asha Rao,9876543210,9000000001,O+',
  ],
  ['donor_fname,donor_lname,Registered mobile,blood_grp', 'Asha,Rao,9876543210,O+'],
  ['', 'Asha Rao,O+,98765 43210'],
])('the columns of "%s" are found from their words and their values', async (...lines) => {
  expect((await read(...lines)).donors).toMatchObject([
    { name: 'Asha Rao', phone: '9876543210', bloodGroup: 'O+' },
  ]);
});

test('a recent donation that a form only hints at is not hidden by an older date', async () => {
  const { donors } = await read(
    'Name,Phone,Have you previously donated?,"If yes, when?",Donated in the last 3 months?',
    'A,9876543210,Yes,July 2026,No',
    'B,9876543211,Yes,2024,Yes',
  );
  expect(donors.map((it) => [it.lastDonation, it.lastDonationUnread])).toEqual([
    ['2026-07-31', undefined],
    ['2024-12-31', true],
  ]);
});
