import { beforeAll, describe, expect, it } from '@jest/globals';
import { loadPlaces } from '@veersetu/directories/load-places';
import { sampleSheet } from '@veersetu/testing/files';
import { CentreDirectory } from './centre-directory.js';
import { readCentres } from './read-centres.js';

const read = (...lines: string[]) => readCentres(Buffer.from(lines.join('\n')));

describe('reading a list of centres', () => {
  it("takes the government's directory as it is downloaded, without its people", async () => {
    const { centres, remarks } = await read(
      'Sr No, Blood Bank Name, State, City, Address,Pincode, Contact No, Mobile, Nodal Officer , Contact Nodal Officer, Service Time, Latitude, Longitude',
      '1,First,Karnataka,Bengaluru,"1 Test Road\nTest Layout\n",560002,000 1,9100000001,Dr Test,000 2,24X7,#N/A,#N/A',
      '2,Second,Karnataka,Bengaluru,,560002,NA,,,,"24 hrs\t",0,0',
      '3,Placed in Delhi,Karnataka,Bengaluru,,560002,NA,,,,9 to 5,28.6,77.2',
    );

    expect(remarks).toEqual([]);
    expect(centres).toMatchObject([
      { address: '1 Test Road Test Layout', phone: '000 1', hours: '24x7', lat: null },
      { hours: '24x7', lat: null },
      { hours: '9 to 5', lat: null, lon: null },
    ]);
    expect(JSON.stringify(centres)).not.toMatch(/9100000001|Dr Test/);
  });

  it("reads the ministry's headers, decimal commas and NA", async () => {
    const { centres } = await read(
      'Blood Bank Name;Pincode;Latitude;Longitude;Apheresis;Contact No',
      'Sample Centre;560 002;12,96;77,57;YES;NA',
    );

    expect(centres).toMatchObject([
      { name: 'Sample Centre', pinCode: '560002', lat: 12.96, apheresis: true, phone: null },
    ]);
  });

  it('names the line and the cause of each bad row', async () => {
    const { remarks } = await read(
      'name,pincode,lat,lon',
      ',560002,,',
      'Short,5600,,',
      'Swapped,560002,77.5,12.9',
      'Half,560002,12.9,',
      'Nowhere,,,',
    );

    expect(remarks.map(({ line, cause, skipped }) => [line, cause, skipped])).toEqual([
      [2, 'required', true],
      [3, 'pincode', false],
      [3, 'noPlace', true],
      [4, 'coordinates', false],
      [5, 'coordinates', false],
      [6, 'noPlace', true],
    ]);
  });

  it('takes a mobile number where a centre has no other', async () => {
    const { centres } = await readCentres(sampleSheet('centres-datagov'));

    expect(centres.map(({ phone }) => phone)).toEqual([
      '080 00000001',
      '0821 0000002',
      '9000000103',
    ]);
  });

  it("places a centre by its address's pincode or district", async () => {
    const { centres } = await readCentres(sampleSheet('centres-eraktkosh'));

    expect(centres).toMatchObject([
      { pinCode: '415001', city: 'Satara', category: 'Charitable/Vol' },
      { pinCode: null, city: 'Akola', state: 'Maharashtra' },
    ]);
    const [nearest] = new CentreDirectory(centres, loadPlaces()).nearest('444001');
    expect(nearest).toMatchObject({ city: 'Akola', km: 0 });
  });

  it("keeps a centre's id when a newer list changes its phone and punctuation", async () => {
    const older = await read('name,pincode,phone', "St. John's,560034,080 1");
    const newer = await read('name,pincode,phone', 'Other,560001,', 'ST JOHNS,560034,080 2');

    expect(newer.centres[1]?.id).toBe(older.centres[0]?.id);
  });
});

describe('the directory of centres', () => {
  let directory: CentreDirectory;

  beforeAll(async () => {
    const { centres } = await read(
      'name,pincode,city',
      'City Hospital Blood Bank,110001,Delhi',
      'City Hospital Blood Bank,560034,Bengaluru',
      'M/s G. B. Rao Hospital,560002,Bengaluru',
      'Twin Hospital,560003,Bengaluru',
      'Twin Hospital,560004,Bengaluru',
    );
    directory = new CentreDirectory(centres, loadPlaces());
  });

  it('lists the nearest first, also for a pincode that is not listed', () => {
    const nearest = directory.nearest('560002');

    expect(nearest[0]).toMatchObject({ name: 'M/s G. B. Rao Hospital', km: 0 });
    expect(nearest.at(-1)?.km).toBeGreaterThan(1700);
    expect(directory.nearest('110999')[0]?.city).toBe('Delhi');
  });

  it.each([
    ['GB Rao', '560002', '560002'],
    ['city hospital', '560002', '560034'],
    ['Twin Hospital', '560004', '560004'],
    ['Twin Hospital', '560002', undefined],
    ['City Hospital', '600002', undefined],
    ['Rao', '560002', undefined],
    ['Hospital', '560002', undefined],
  ])('takes "%s" at %s for the centre at %s', (name, pinCode, expected) => {
    expect(directory.identify(name, pinCode, '')?.pinCode).toBe(expected);
  });
});
