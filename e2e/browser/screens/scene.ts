import { expectCode } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { shared } from './row';

const TOWN = { pincode: '560002', city: 'Bengaluru' };
const HOSPITAL = { hospitalName: 'Victoria Hospital', bloodType: 'DRC', bloodUnit: 3 };

/** A request under way: one donor has given, one is coming, and one has been alerted. */
export const scene = shared(async ({ members, mail }) => {
  const donor = (name: string, bloodGroup = 'B+') => members.donor({ ...TOWN, name, bloodGroup });
  const requester = await donor('Test Requester', 'A+');
  const [gave, coming, asked] = [
    await donor('Test Donor'),
    await donor('परीक्षण रक्तदाता', 'O-'),
    await donor('Test Veer'),
  ];
  const rid = await requester.requestBlood(HOSPITAL);
  const alert = await mail.waitFor(asked.email, `/ATD/${rid}`);
  for (const member of [gave, coming]) expectCode(await member.call('accept', { rid }), 'OPEN');
  const [{ id }] = (await requester.call('getRequest', { rid })).pledges;
  const { vid } = await requester.call('confirmDonation', { rid, id });
  await mail.waitFor(gave.email, '/DCC/');

  const ended = (await requester.call('addNeed', { rid, bloodType: 'SDP', bloodUnit: 1 })).rid;
  await requester.call('cancelRequest', { rid: ended });
  const application = {
    veerName: 'Test Veer',
    veerEmail: asked.email,
    bloodGroup: 'B+',
    pinCode: TOWN.pincode,
    cityName: TOWN.city,
  };
  await asked.call(
    'applyForRapidPass',
    { ...application, hospitalName: HOSPITAL.hospitalName },
    await jpegFile(),
  );
  return { requester, gave, coming, asked, rid, ended, vid, alert };
});

type Scene = Awaited<ReturnType<typeof scene>>;

/** The scene as one of its people finds it. */
export const seenBy =
  (
    who: 'requester' | 'gave' | 'coming' | 'asked',
    request: keyof Pick<Scene, 'rid' | 'ended'> = 'rid',
  ) =>
  async (system: Parameters<typeof scene>[0]) => {
    const built = await scene(system);
    return { member: built[who], params: { rid: built[request], vid: built.vid } };
  };
