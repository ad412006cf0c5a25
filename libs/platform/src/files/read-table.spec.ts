import { readFile } from 'node:fs/promises';
import { describe, expect, it } from '@jest/globals';
import { zipSync } from 'fflate';
import { readTable } from './read-table.js';

const columns = {
  name: { headers: ['name'], required: true },
  phone: { headers: ['phone', 'mobile'], required: true },
  gave: { headers: ['last donation'] },
} as const;

const read = (file: string | Buffer) => readTable(Buffer.from(file), { columns, maxRows: 3 });

const zipped = (sheet: string) =>
  Buffer.from(zipSync({ 'sheet1.xml': new Uint8Array(Buffer.from(sheet)) }));

const PLAIN = 'name,phone\n"Rao, Zoë",09876543210\n';

describe('readTable', () => {
  it.each<[string, string | Buffer]>([
    ['plain UTF-8', PLAIN],
    ['a byte order mark', `\uFEFF${PLAIN}`],
    ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(PLAIN, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(PLAIN, 'latin1')],
    ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
    ['CR alone', PLAIN.replaceAll('\n', '\r')],
    ['semicolons', 'sep=;\nname;phone\nRao, Zoë;09876543210'],
    ['tabs and an empty first cell', 'note\tname\tphone\n\tRao, Zoë\t09876543210'],
    ['a title and empty rows', `Donors, by name\n\n${PLAIN},\n\n`],
    ['other headers in another order', ' Mobile ,NAME*\n09876543210, "Rao, Zoë"'],
    ['a repeated header', `${PLAIN}Name,Phone\n`],
    ['a value guarded as text', 'name,phone\n"Rao, Zoë",="09876543210"'],
  ])('reads %s', async (_, file) => {
    const { rows } = await read(file);

    expect(rows.map(({ cells }) => cells)).toEqual([
      { name: 'Rao, Zoë', phone: '09876543210', gave: '' },
    ]);
  });

  it('gives each row the line on which it starts, and marks one whose cells have moved', async () => {
    const { rows } = await read('Title\r\nname,phone\r\n"Asha\r\nRao",1\r\n\r\nRao, Bala,2\r\n');

    expect(rows.map(({ where, fault }) => [where, fault])).toEqual([
      ['line 3', undefined],
      ['line 6', expect.stringContaining('more cells than the header')],
    ]);
  });

  it('reads every sheet of an .xlsx file that has the columns, and names the rest', async () => {
    const table = await read(await readFile(new URL('table/donors.fixture.xlsx', import.meta.url)));

    expect(table.rows.map(({ where, cells }) => [where, cells])).toEqual([
      ['sheet 2024, row 6', { name: 'आशा राव', phone: '9876543210', gave: '2024-03-05' }],
      ['sheet 2025, row 2', { name: 'Bala', phone: '098765 43211', gave: '' }],
    ]);
    expect(table.ignored).toEqual(['sheet "Notes"']);
  });

  it.each<[string | Buffer, string]>([
    ['\n', 'The file is empty.'],
    ['name,phone\n', 'a header and no rows'],
    ['name,city\nAsha,Pune', 'no column "phone"'],
    ['name,phone,mobile\nAsha,1,2', '"phone" and "mobile" mean the same'],
    ['name,phone\nAsha,1\n"Bala,2\nCharu,3', 'Line 3 opens a quote'],
    ['name,phone\na,1\nb,2\nc,3\nd,4', '4 rows, and the limit is 3'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as .xlsx or CSV'],
    [Buffer.from('PK\x03\x04 cut short'), 'not a readable .xlsx file'],
    [zipped('<c r="XFD5000"><v>1</v></c>'), 'a stray value at XFD5000'],
    [zipped(' '.repeat(51 * 1024 * 1024)), 'The table is too large.'],
    [Buffer.from('ffd8ffe000104a4649460001', 'hex'), 'not a table'],
  ])('names what is wrong with file %#', async (file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });
});
