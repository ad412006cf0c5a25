import { beforeAll, expect, test } from '@jest/globals';
import { loadPlaces } from '@veersetu/directories/load-places';
import { readCentres } from '../centres/read-centres.js';
import { HospitalDirectory } from './hospital-directory.js';
import { readHospitals } from './read-hospitals.js';

const file = (...lines: string[]) => Buffer.from(lines.join('\n'));
const read = (...rows: string[]) =>
  readHospitals(file('name,city,district,state,pincode', ...rows));

let directory: HospitalDirectory;
const suggest = (typed: string, options = {}) =>
  directory.suggest(typed, { limit: 8, ...options }).items;

beforeAll(async () => {
  const { hospitals } = await read(
    'Sasoon Sample Hospital,Pune,Pune,Maharashtra,411001',
    'Lakshmi Nursing Home,Bangalore,Bangalore,Karnataka,560001',
    'G. B. Rao Hospital,Delhi,Central,Delhi,110002',
    'Queen Example Memorial Hospital,Mumbai,Mumbai,Maharashtra,400012',
    'City Hospital,Meerut,Meerut,Uttar Pradesh,250001',
    'City Hospital,Pune,Pune,Maharashtra,411002',
  );
  const { centres } = await readCentres(
    file('name,pincode,city', 'City Hospital Blood Bank,411002,Pune'),
  );
  directory = new HospitalDirectory(centres, hospitals, loadPlaces());
});

test.each([
  ['Sassoon', 'Sasoon Sample Hospital'],
  ['sasun hosptal', 'Sasoon Sample Hospital'],
  ['ससून', 'Sasoon Sample Hospital'],
  ['laxmi bengaluru', 'Lakshmi Nursing Home'],
  ['nurs laks', 'Lakshmi Nursing Home'],
  ['GB Rao', 'G. B. Rao Hospital'],
  ['QEM Bombay', 'Queen Example Memorial Hospital'],
  ['Unheard Hospital', undefined],
])('"%s" suggests %s', (typed, name) => {
  expect(suggest(typed)[0]?.name).toBe(name);
});

test('of namesakes the nearest is first, and a hospital that is a centre is listed once', () => {
  expect(suggest('city hosp', { pinCode: '250002' })).toMatchObject([
    { city: 'Meerut', kind: 'hospital' },
    { city: 'Pune', kind: 'centre' },
  ]);
  expect(suggest('city', { centresOnly: true })).toMatchObject([{ kind: 'centre' }]);
});

test("a pincode that is missing or far from the hospital's town gives way to the town's", async () => {
  const { hospitals, remarks } = await read(
    'Right,Pune,Pune,Maharashtra,411038',
    'RIGHT,Pune,Pune,Maharashtra,411038',
    'Slipped,Pune,Pune,Maharashtra,110038',
    'None,Trichy,,Tamil Nadu,',
    'Nowhere,,,,',
  );
  expect(hospitals.map(({ pinCode }) => pinCode)).toEqual(['411038', '411001', '620001']);
  expect(remarks.map(({ line, cause }) => `${line} ${cause}`)).toEqual([
    '4 farPincode',
    '6 noPlace',
  ]);
});

test("takes the government's zeros for blanks, and no landmark for a town", async () => {
  const { hospitals, remarks } = await readHospitals(
    file(
      'Location,Hospital_Name,State,District,Pincode,Town,State_ID',
      'Main Road,Example,Maharashtra,Pune,0,0,27',
    ),
  );
  expect([hospitals, remarks]).toMatchObject([
    [{ name: 'Example', city: 'Pune', pinCode: '411001' }],
    [],
  ]);
});
