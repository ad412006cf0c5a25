import { expect, test } from '@jest/globals';
import { readTable } from './read-table.js';
import { writeTable } from './write-table.js';

test.each([
  ['=1+2', "'=1+2"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['+91 98765 43210', "'+91 98765 43210"],
  ['0123', '"=""0123"""'],
  ['9876543210', '"=""9876543210"""'],
  ['a;=1+2', '"a;=1+2"'],
  ['Rao, "Anu"', '"Rao, ""Anu"""'],
  ['आशा', 'आशा'],
])('%s is written as text, and read back as it was', async (cell, written) => {
  const file = writeTable([['name'], [cell]]);
  expect(file.toString()).toBe(`\uFEFFname\r\n${written}\r\n`);

  const { rows } = await readTable(
    file,
    { kind: 'donors', maxRows: 1 },
    { mapping: { name: 'name' } },
  );
  expect(rows[0].cells.name).toMatchObject([{ text: cell }]);
});
