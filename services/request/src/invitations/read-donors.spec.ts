import { expect, test } from '@jest/globals';
import { readDonors } from './read-donors.js';

const read = (...lines: string[]) => readDonors(Buffer.from(lines.join('\r\n')), '2026-12-25');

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
  ['A,a@example.org,,,05/03/26', 'date', 0],
  ['A,a@example.org,,,05/03/2027', 'inFuture', 0],
  ['Rao, A,a@example.org,,B+,05/03/2026', 'extraCells', 0],
])('"%s" is remarked as %s, and yields %i donors', async (row, causes, count) => {
  const { donors, remarks, badRows } = await read('name,email,phone,group,last donation', row);
  expect(remarks.map(({ cause }) => cause).join(' ')).toBe(causes);
  expect([donors.length, badRows]).toEqual([count, 1 - count]);
});

test('a file with month-first dates is refused whole, and one slip costs only its row', async () => {
  const rows = ['name,phone,last donation', 'A,9876543210,03/05/2026', 'B,9876543211,03/25/2026'];
  await expect(read(...rows)).rejects.toThrow('month first: line 3 has "03/25/2026"');
  expect((await read(...rows, 'C,9876543212,25/03/2026')).badRows).toBe(1);
});
