import { setImmediate } from 'node:timers/promises';
import { readDonors } from '@veersetu/domain/spreadsheets/read-donors';
import { readTable } from '@veersetu/platform/files/read-table';

const ROWS = 50_000;
/** Ten times the rows may take ten times as long, and a little more for the collector of a larger heap. */
const MOST_RATIO = 12;

/** @param {number} n */
const word = (n) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));

/** @param {number} rows A tenth of them share one office's phone. */
const listOf = (rows) =>
  Buffer.from(
    [
      'Sl No,Name of the donor,Mobile No,Mail ID,Blood grp,DOB,Sex,Place,Last donated on',
      ...Array.from({ length: rows }, (_, n) => {
        const phone = n % 10 === 0 ? 9_000_000_000 : 9_000_000_000 + n;
        return `${n},Donor ${word(n)},${phone},d${n}@example.org,B +ve,${(n % 28) + 1}/3/1990,F,Pune,14-Aug-24`;
      }),
    ].join('\n'),
  );

/** Processor time, which other programs on the machine do not add to. @param {number} rows */
async function secondsToRead(rows) {
  const file = listOf(rows);
  const before = process.cpuUsage();
  const table = await readTable(file, { kind: 'donors', maxRows: ROWS });
  const { donors } = await readDonors(table, '2026-01-01', setImmediate);
  const { user, system } = process.cpuUsage(before);
  if (donors.length < rows * 0.99) throw new Error(`Only ${donors.length} of ${rows} were read.`);
  return (user + system) / 1e6;
}

/** @returns {Promise<import('./main.js').Result>} */
export async function run() {
  await secondsToRead(ROWS / 10);
  const [small, large] = [await secondsToRead(ROWS / 10), await secondsToRead(ROWS)];
  return {
    figures: {
      'Reading 5,000 donors': `${small.toFixed(2)} s`,
      'Reading 50,000': `${large.toFixed(2)} s`,
      Ratio: (large / small).toFixed(1),
    },
    goal: `ten times the rows take at most ${MOST_RATIO} times as long`,
    met: large / small <= MOST_RATIO,
  };
}
