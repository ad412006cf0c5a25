import { readFile } from 'node:fs/promises';
import { describe, expect, it } from '@jest/globals';
import { zipSync } from 'fflate';
import { readTable } from './read-table.js';

async function read(file: string | Buffer, options = {}) {
  const table = await readTable(Buffer.from(file), { kind: 'donors', maxRows: 3 }, options);
  const rows = table.rows.map(({ cells: { name, phone, lastDonation }, ...row }) => ({
    ...row,
    cells: { name: name?.[0]?.text, phone: phone?.[0]?.text, gave: lastDonation?.[0]?.text ?? '' },
  }));
  return { ...table, rows };
}

const zipped = (sheet: string) =>
  Buffer.from(zipSync({ 'sheet1.xml': new Uint8Array(Buffer.from(sheet)) }));

function workbook(rows: string, sharedText = '') {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets><sheet name="A" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${type}/worksheet" Target="a.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst><si><t>${sharedText}</t></si></sst>`,
    'xl/a.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  const packed = Object.entries(parts).map(([name, xml]) => [
    name,
    new Uint8Array(Buffer.from(xml)),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(packed)));
}

const sharingRows = (count: number) =>
  Array.from({ length: count }, (_, n) => `<row><c r="A${n + 1}" t="s"><v>0</v></c></row>`).join(
    '',
  );

const PLAIN = 'name,phone\n"Rao, Zoë",09876543210\n';

describe('readTable', () => {
  it.each<[string, string | Buffer]>([
    ['plain UTF-8', PLAIN],
    ['a byte order mark', `\uFEFF${PLAIN}`],
    ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le').swap16()],
    ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
    ['CR alone', PLAIN.replaceAll('\n', '\r')],
    ['semicolons', 'sep=;\nname;phone\nRao, Zoë;09876543210'],
    ['tabs and an empty first cell', 'note\tname\tphone\n\tRao, Zoë\t09876543210'],
    ['a title and empty rows', `Donors, by name\n\n${PLAIN},\n\n`],
    ['other headers in another order', ' Mobile ,NAME*\n09876543210, "Rao, Zoë"'],
    ['a million empty rows at the end', PLAIN + ',\n'.repeat(1_000_000)],
    ['rows padded to the last column', PLAIN.replaceAll('\n', `${','.repeat(16_382)}\n`)],
    ['a repeated header', `${PLAIN}Name,Phone\n`],
    ['a value guarded as text', 'name,phone\n"Rao, Zoë",="09876543210"'],
  ])('reads %s', async (_, file) => {
    const { rows } = await read(file);

    expect(rows.map(({ cells }) => cells)).toEqual([
      { name: 'Rao, Zoë', phone: '09876543210', gave: '' },
    ]);
  });

  it('loses one character to a stray byte, and reads another encoding when it is told', async () => {
    const stray = Buffer.concat([Buffer.from('name,phone\nआशा,1\nD'), Buffer.from('92', 'hex')]);

    expect((await read(stray)).rows.map(({ cells }) => cells.name)).toEqual(['आशा', 'D\uFFFD']);
    const { rows } = await read(Buffer.from(PLAIN, 'latin1'), { encoding: 'windows-1252' });
    expect(rows[0]?.cells.name).toBe('Rao, Zoë');
  });

  it('obeys a mapping over its guesses, and refuses one that does not fit the file', async () => {
    const file = 'Name,Alias,Phone,X\nA,B,9876543210,1';
    const { rows, ignored } = await read(file, { mapping: { alias: 'name', X: 'phone' } });

    expect(rows[0]?.cells).toMatchObject({ name: 'B', phone: '1' });
    expect(ignored).toEqual(['column "Name"', 'column "Phone"']);
    await expect(read(file, { mapping: { Y: 'phone' } })).rejects.toThrow('a column "Y"');
    await expect(read(file, { mapping: { X: 'lat' } })).rejects.toThrow('no use for lat');
  });

  it('gives each row the line on which it starts, and marks one whose cells have moved', async () => {
    const { rows } = await read('Title\r\nname,phone\r\n"Asha\r\nRao",1\r\n\r\nRao, Bala,2\r\n');

    expect(rows.map(({ where, isShifted }) => [where, isShifted])).toEqual([
      ['line 3', false],
      ['line 6', true],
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
    ['phone,city\n1,Pune', 'no column "name"'],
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

  it.each<[string, () => string | Buffer, string]>([
    ['millions of lines', () => `${PLAIN}${'\n'.repeat(5e6)}x`, 'over 110000 lines'],
    ['millions of cells', () => `${PLAIN}${','.repeat(5e6)}x`, 'over 2000000 cells'],
    ['thousands of columns', () => `${PLAIN}${','.repeat(1000)}x`, '1000 columns at line 3'],
    ['one endless cell', () => PLAIN + 'x'.repeat(5e6), 'Line 3 is too long'],
    [
      'an endless run of accents',
      () => `${PLAIN}x${'\u0301\u0316'.repeat(10_000)}`,
      'any script at line 3',
    ],
    [
      'an empty row two billion down',
      () => workbook('<row r="2000000000"/>'),
      'The table is too large.',
    ],
    [
      'one long text in many cells',
      () => workbook(sharingRows(1000), 'x'.repeat(20_000)),
      'The table is too large.',
    ],
    [
      'one endless text',
      () => workbook(sharingRows(1), 'x'.repeat(200_000)),
      '100000 characters at sheet A, row 1',
    ],
  ])('refuses a file that is made to stall it with %s', async (_, make, message) => {
    await expect(read(make())).rejects.toThrow(message);
  });
});
