// Rebuilds data/pincodes.csv. data/README.md gives the method.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { gapsTo, shareNear, summary } from './measure.js';
import { readGeoNames, readOffices } from './sources.js';
import { buildTable, toCsv } from './table.js';

const GOAL = 0.93;
const DOWNLOADS = fileURLToPath(new URL('../../.local/pincodes', import.meta.url));
const TABLE = new URL('../../data/pincodes.csv', import.meta.url);

const program = new Command('npm run pincodes --')
  .argument('[sites]', 'a CSV file with pincode, lat and lon, to measure the table against')
  .parse();

const rows = buildTable(readOffices(DOWNLOADS), readGeoNames(DOWNLOADS));
writeFileSync(TABLE, toCsv(rows));
console.log(`Wrote ${rows.length} pincodes to data/pincodes.csv.`);

const [sites] = program.args;
if (sites) {
  const gaps = gapsTo(resolve(process.env.INIT_CWD ?? '', sites), rows);
  for (const [precision, { length }] of Map.groupBy(rows, (row) => row.precision)) {
    const own = gaps.filter((gap) => gap.precision === precision);
    console.log(`  ${precision}: ${length} rows, ${own.length > 0 ? summary(own) : 'no sites'}`);
  }
  console.log(`In all: ${summary(gaps)}. The goal is ${GOAL * 100}%.`);
  if (shareNear(gaps) < GOAL) process.exitCode = 1;
}
