import { describe, expect, test } from '@jest/globals';
import { jpegFile, picture, pngFile } from '@veersetu/testing/files';
import { PASSWORD, type Member } from '@veersetu/testing/members';
import sharp from 'sharp';
import { tracesOf } from './support/traces.js';
import { useWorld } from './support/world.js';

const world = useWorld();
const detailsOf = async (member: Member) => ((await member.call('getProfile')) as any).details;

test('a new profile reads as placeholders, with the blood group of the sign-up', async () => {
  const member = await world.members.signedUp({ bloodGroup: 'ab -ve' });
  for (const read of ['getProfile', 'getPersonalDetails'] as const) {
    expect(await member.call(read)).toMatchObject({
      message: 'Default Credential',
      details: {
        UserName: 'Veer',
        UserAge: '00',
        UserDOB: '0000-00-00',
        UserSex: 'xxx',
        UserPhone: 'xxxxxxxxxx',
        UserPincode: '000000',
        UserProfile: '/v4/photos/',
        UserMail: member.email,
        BloodGroup: 'AB-',
      },
    });
  }
});

test('a profile is saved as people type it, with the age worked out and the phone encrypted', async () => {
  const member = await world.members.newcomer();
  const year = Number(world.clock.today().slice(0, 4));
  const saved = await member.call('updateProfile', {
    userName: ' आशा  वर्मा ',
    userDOB: `1/1/${year - 30}`,
    userAge: 99,
    userSex: 'female',
    userPhone: '+91-९८७६५-43210',
    userPincode: 560001,
    userCity: 'Bangalore',
    userDesc: '',
  });

  expect(saved).toMatchObject({ message: 'Saved Changes', complete: true });
  expect(await member.call('getProfile')).toMatchObject({
    message: 'Found',
    details: {
      UserName: 'आशा वर्मा',
      UserDOB: `${year - 30}-01-01`,
      UserAge: '30',
      UserSex: 'Female',
      UserPhone: '9876543210',
      UserPincode: '560001',
      UserCity: 'Bangalore',
    },
  });
  const stored = await world.database('veer').collection('profiles').find().toArray();
  expect(JSON.stringify(stored)).not.toContain('9876543210');
});

test('fields left out stay, and a bad field changes nothing', async () => {
  const member = await world.members.donor();
  const before = await detailsOf(member);
  const refused = await member.call('updateProfile', { userCity: 'Pune', userDOB: '2999-01-01' });
  expect(refused.fieldCodes).toEqual({ userDOB: 'inFuture' });
  expect((await member.call('updateProfile', { userCity: ' ' })).message).toBe('No data input.');
  expect(await detailsOf(member)).toEqual(before);

  await member.call('updateProfile', { userCity: 'Pune', bloodGroup: 'O-' });
  expect(await detailsOf(member)).toEqual({ ...before, UserCity: 'Pune' });
  await member.call('correctBloodGroup', { bloodGroup: 'O-' });
  expect((await detailsOf(member)).BloodGroup).toBe('O-');
});

describe('the photo', () => {
  const fetchPhoto = (path: string) => fetch(world.system.url + path);

  test('is stored upright and without EXIF, and its predecessor is deleted', async () => {
    const member = await world.members.donor();
    await member.call('updateProfile', {}, await jpegFile());
    const first = (await detailsOf(member)).UserProfile;
    const onItsSide = await picture(80, 40).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    await member.call('updateProfile', {}, { bytes: onItsSide, name: 'no-extension' });

    const served = await fetchPhoto((await detailsOf(member)).UserProfile);
    const { width, height, exif } = await sharp(Buffer.from(await served.arrayBuffer())).metadata();
    expect({ width, height, exif }).toEqual({ width: 40, height: 80, exif: undefined });
    expect((await fetchPhoto(first)).status).toBe(404);
  });

  test('must be a whole JPEG, whatever its name', async () => {
    const member = await world.members.donor();
    const png = { ...(await pngFile()), name: 'photo.jpg' };
    const cutShort = { bytes: (await jpegFile()).bytes.subarray(0, 40), name: 'photo.jpg' };
    for (const file of [png, cutShort]) {
      const reply = await member.call('updateProfile', { userCity: 'Pune' }, file);
      expect(reply.message).toBe('Invaild File Format');
    }
    expect((await detailsOf(member)).UserCity).toBe('Bengaluru');
  });
});

describe('a new e-mail address', () => {
  async function askFor(member: Member, email: string) {
    await member.call('updateProfile', { userMail: email });
    return (await world.mail.waitFor(email, '/confirm-email/')).tokenAfter('/confirm-email/');
  }

  test('takes effect once confirmed from that address', async () => {
    const member = await world.members.donor();
    const token = await askFor(member, 'moved@example.org');
    expect(await detailsOf(member)).toMatchObject({
      UserMail: member.email,
      pendingEmail: 'moved@example.org',
    });
    expect((await world.visitor.send('checkPasswordToken', { cookie: token })).status).toBe(401);

    await world.visitor.call('confirmEmail', { token });
    expect(await detailsOf(member)).toMatchObject({
      UserMail: 'moved@example.org',
      pendingEmail: null,
    });
  });

  test('is announced twice to the old one, which erasure then forgets', async () => {
    const member = await world.members.newcomer();
    const token = await askFor(member, 'elsewhere@example.org');
    const [warning] = await world.mailsTo(member, 'cancels the change');
    await world.visitor.call('confirmEmail', { token });
    const [notice] = await world.mailsTo(member, 'now goes to another address');
    expect(warning!.text + notice!.text).not.toContain('elsewhere@');

    await member.call('eraseMe', { userPass: PASSWORD });
    await world.settle();
    expect(await tracesOf(world, [member.email])).toEqual([]);
  });

  test('takes the password or a mailed code, from a caller who asks for that', async () => {
    const member = await world.members.donor();
    const move = (proof: object) =>
      member.call('updateProfile', {
        userMail: 'proven@example.org',
        userCity: 'Pune',
        strict: true,
        ...proof,
      });
    expect((await move({})).fieldCodes).toEqual({ userPass: 'required' });
    expect((await move({ userPass: 'a guess' })).fieldCodes).toEqual({ userPass: 'wrongPassword' });
    expect(await detailsOf(member)).toMatchObject({ pendingEmail: null, UserCity: 'Bengaluru' });

    const code = await world.signInCode(member.email);
    expect(await move({ code })).toMatchObject({ emailPending: true });
    expect(await move({ userPass: PASSWORD })).toMatchObject({ emailPending: true });
  });

  test('cannot be confirmed by whoever got the mail for a mistyped one', async () => {
    const member = await world.members.donor();
    const token = await askFor(member, 'mistyped@example.org');
    await askFor(member, 'meant@example.org');
    expect((await world.visitor.send('confirmEmail', { token })).status).toBe(401);
  });

  test('is cancelled by saving the old one, or by asking for that', async () => {
    const member = await world.members.donor();
    const first = await askFor(member, 'slip@example.org');
    await member.call('updateProfile', { userMail: member.email, strict: true });
    expect((await world.visitor.send('confirmEmail', { token: first })).status).toBe(401);

    const second = await askFor(member, 'slip2@example.org');
    await member.call('cancelEmailChange');
    expect((await world.visitor.send('confirmEmail', { token: second })).status).toBe(401);
    expect(await detailsOf(member)).toMatchObject({ UserMail: member.email, pendingEmail: null });
  });

  test("cannot be another member's", async () => {
    const [member, other] = [await world.members.donor(), await world.members.newcomer()];
    const reply = await member.call('updateProfile', { userMail: other.email, userCity: 'Pune' });
    expect(reply.fieldCodes).toEqual({ userMail: 'emailTaken' });
    expect((await detailsOf(member)).UserCity).toBe('Bengaluru');
  });
});

test('a pause that would end today is refused', async () => {
  const member = await world.members.newcomer();
  const { body } = await member.send('updatePreferences', { pausedUntil: world.clock.today() });
  expect(body.fieldCodes).toEqual({ pausedUntil: 'notAfterToday' });
});
