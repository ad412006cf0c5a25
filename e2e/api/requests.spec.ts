import { describe, expect, test } from '@jest/globals';
import { DAY, HOUR } from '@veersetu/domain/time/durations';
import { jpegFile, pngFile, textFile } from '@veersetu/testing/files';
import { requestForm, type Member } from '@veersetu/testing/members';
import { useWorld } from './support/world.js';

const world = useWorld();

const submit = async (member: Member, form = {}) =>
  member.call('requestBlood', requestForm(form), await jpegFile());
const storedFiles = () => world.database('request').collection('fs.files').countDocuments();

describe('asking for blood', () => {
  test('needs no profile, and reads the form as people fill it in', async () => {
    const member = await world.members.newcomer();
    const today = world.clock.today();
    const rid = await member.requestBlood({
      patientName: 'Baby of Asha',
      patientDOB: today,
      patientAge: 0,
      bloodGroup: 'o +ve',
      bloodType: 'sdp',
      bloodUnit: '२',
      phoneNumber: '0 98765 43210',
      pinCode: '560 999',
    });

    const request = await member.call('getRequest', { rid });
    expect(request).toMatchObject({
      rid,
      status: 'open',
      units: 2,
      pledges: [],
      patientAge: 0,
      bloodGroup: 'O+',
      bloodType: 'SDP',
      phoneNumber: '9876543210',
      anyGroup: false,
    });
    expect((Date.parse(request.neededBy) - Date.parse(request.createdAt)) / HOUR).toBeCloseTo(
      24,
      1,
    );
    const stored = JSON.stringify(
      await world.database('request').collection('requests').find().toArray(),
    );
    expect(stored).not.toMatch(/Baby of Asha|9876543210/);
  });

  test('refuses each bad field by name, and a refusal starts no gap', async () => {
    const member = await world.members.newcomer();
    for (const bloodUnit of [0, 6, 1.5, 'two']) {
      expect((await submit(member, { bloodUnit })).message).toBe('Invaild blood unit');
    }
    const reasons = async (form: object) => (await submit(member, form)).fieldCodes;
    expect(await reasons({ phoneNumber: '12', hospitalName: ' ', bloodType: 'marrow' })).toEqual({
      phoneNumber: 'phone',
      hospitalName: 'required',
      bloodType: 'choice',
    });
    expect(await reasons({ neededBy: world.clock.in(-HOUR) })).toEqual({ neededBy: 'inPast' });
    expect(await reasons({ neededBy: world.clock.in(15 * DAY) })).toEqual({
      neededBy: 'tooFarAhead',
    });
    expect((await submit(member)).message).toBe('Request is successfully submitted');
  });

  test("judges the hospital's form by its content", async () => {
    const member = await world.members.newcomer();
    const withFile = async (file?: any) =>
      (await member.call('requestBlood', requestForm(), file)).message;
    expect(await withFile()).toBe('Invaild File Format');
    expect(await withFile(textFile('<script>alert(1)</script>', 'form.pdf'))).toBe(
      'Invaild File Format',
    );
    expect(await withFile(textFile('', 'form.jpg'))).toBe('Invaild File Format');
    const tooLarge = { bytes: Buffer.alloc(10 * 1024 ** 2 + 1), name: 'form.jpg' };
    expect((await member.send('requestBlood', requestForm(), tooLarge)).status).toBe(413);
    expect(await withFile({ ...(await pngFile()), name: 'scan.txt' })).toBe(
      'Request is successfully submitted',
    );
  });

  test('takes a PDF of exactly the largest size', async () => {
    const bytes = Buffer.alloc(10 * 1024 ** 2, ' ');
    bytes.write('%PDF-1.4\n');
    const member = await world.members.newcomer();
    expect(
      (await member.call('requestBlood', requestForm(), { bytes, name: 'form.pdf' })).code,
    ).toBe('SUBMITTED');
  });

  test('two submissions at once give one request, and keep one file', async () => {
    const member = await world.members.newcomer();
    const filesBefore = await storedFiles();
    const replies = await Promise.all([submit(member), submit(member)]);

    expect(replies.map(({ message }) => message).sort()).toEqual([
      'A request is already activated.',
      'Request is successfully submitted',
    ]);
    expect((await member.call('listRequests')).total).toBe(1);
    expect(await storedFiles()).toBe(filesBefore + 1);
  });

  test('the 24-hour gap holds even if the request was cancelled', async () => {
    const { requester, rid } = await world.town().request();
    await requester.call('cancelRequest', { rid });
    await world.pass(23 * HOUR);
    expect(await submit(requester)).toMatchObject({ code: 'TOO_SOON', activeRid: rid });
    await world.pass(HOUR);
    expect((await submit(requester)).code).toBe('SUBMITTED');
  });
});

test('a request is read by its requester and administrators; others see only the need', async () => {
  const { rid } = await world.town().request();
  const [stranger, administrator] = [await world.members.newcomer(), await world.administrator()];

  expect((await world.visitor.send('getRequest', { rid })).status).toBe(401);
  expect((await stranger.send('getRequest', { rid })).status).toBe(403);
  expect((await stranger.send('getRequest', { rid: 'unknown' })).status).toBe(404);
  expect((await administrator.call('getRequest', { rid })).patientName).toBe('Test Patient');
  const need = await world.visitor.call('getNeed', { rid });
  expect(need).toMatchObject({ status: 'open', bloodGroup: 'B+', hospitalName: 'Test Hospital' });
  expect(JSON.stringify(need)).not.toMatch(/Test Patient|8123456789/);
});

describe('adding a need for the same patient', () => {
  test('opens a request for another component, outside the gap', async () => {
    const town = world.town();
    const donor = await town.donor({ bloodGroup: 'AB+' });
    const { requester, rid } = await town.request();
    const added = await requester.call('addNeed', { rid, bloodType: 'SDP', bloodUnit: 2 });

    expect(added).toMatchObject({ patientName: 'Test Patient', bloodType: 'SDP', units: 2 });
    expect([await world.wasAlerted(donor, rid), await world.wasAlerted(donor, added.rid)]).toEqual([
      false,
      true,
    ]);
  });

  test('is refused for a component already asked for, and for a fourth in a day', async () => {
    const { requester, rid } = await world.town().request();
    const add = (bloodType: string) => requester.send('addNeed', { rid, bloodType, bloodUnit: 1 });
    expect((await add('WHOLE BLOOD')).body.fieldCodes).toEqual({ bloodType: 'sameComponent' });
    for (const component of ['SDP', 'DRC', 'PLASMA DONATION'])
      expect((await add(component)).status).toBe(201);

    expect((await add('SDP')).body.fieldCodes).toEqual({ bloodType: 'sameComponent' });
    expect((await add('PLATELET DONATION')).status).toBe(429);
  });
});
