import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectCode } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { Member, PASSWORD, requestForm, somePerson } from '@veersetu/testing/members';
import type { Town } from '@veersetu/testing/towns';
import type { Cluster } from './cluster.js';
import type { Ledger } from './ledger.js';
import { eventually } from './patience.js';

/** One more than a request for one unit has room for. They all say yes at once. */
const DONORS = 3;
const ROOM = 2;

/** People sign up, one asks for blood, the others are alerted and accept, and one gives. */
export class Story {
  /** The id that the gateway gave the request's call, if its first answer arrived. */
  traceId?: string | null;

  constructor(
    private readonly cluster: Cluster,
    private readonly ledger: Ledger,
    private readonly town: Town,
    private readonly longestPause: number,
  ) {}

  async play() {
    const [requester, ...donors] = await Promise.all([
      this.join(),
      ...Array.from({ length: DONORS }, async () => this.becomeDonor(await this.join())),
    ]);
    const rid = await this.request(requester);
    await Promise.all(donors.map((donor) => this.mailTo(donor, `/ATD/${rid}`)));
    await this.pause();
    const accepted = await Promise.all(donors.map((donor) => this.accept(donor, rid, requester)));
    const { pledges } = await this.read(requester, rid);
    if (pledges.length !== ROOM || accepted.filter(Boolean).length !== ROOM) {
      this.ledger.broken.push(`${rid} has ${pledges.length} pledges, and room for ${ROOM}`);
    }
    const donor = donors.find(({ person }) => person.name === pledges[0]!.name)!;
    await this.confirm(requester, rid, pledges[0]!.id, donor);
  }

  async join() {
    const { ledger } = this;
    const member = new Member(this.cluster.url, somePerson(this.town));
    const { userName, email, bloodGroup, phone } = member.person;
    const visitor = member.with({ 'x-forwarded-for': `10.0.${randomInt(256)}.${randomInt(256)}` });
    const login = () => ledger.ask(visitor, 'login', { userName, userPass: PASSWORD });

    const signedUp = await ledger.ask(visitor, 'signUp', { userName, email, bloodGroup });
    if (!signedUp.repeated) expectCode(signedUp.body, 'CREATED');
    ledger.promise('sign-up', () => this.cluster.collection('auth', 'accounts').findOne({ email }));

    const cookie = (await this.mailTo(member, '/reset/')).tokenAfter('/reset/');
    await this.pause();
    const passwords = { userPass: PASSWORD, crfUserPass: PASSWORD };
    const set = await ledger.ask(visitor, 'setPassword', { cookie, ...passwords });
    if (!set.repeated) expectCode(set.body, 'CHANGED');
    ledger.promise('password', async () => 'cookie' in (await login()).body);

    const { body } = await login();
    if (!('cookie' in body)) throw new Error(`An acknowledged password failed: ${body.message}`);
    Object.assign(member, { uid: body.key, credential: body.cookie });
    ledger.promise('session', async () => (await ledger.ask(member, 'getMyAccount')).status < 300);
    for (const secret of [cookie, body.cookie, phone, email, PASSWORD]) ledger.secrets.add(secret);
    return member;
  }

  private async becomeDonor(member: Member) {
    const { name, birthDay, sex, phone, pincode, city } = member.person;
    await this.pause();
    const saved = await this.ledger.ask(member, 'updateProfile', {
      ...{ userName: name, userDOB: birthDay, userSex: sex },
      ...{ userPhone: phone, userPincode: pincode, userCity: city },
    });
    expectCode(saved.body, 'SAVED');
    this.ledger.promise('profile', async () =>
      (await this.ledger.ask(member, 'getProfile')).bytes.includes(phone),
    );
    // A donor whose profile is still on its way is owed the next wave, not the first.
    const index = this.cluster.collection('request', 'donors');
    await eventually('a donor to be indexed', () =>
      index.findOne({ _id: member.uid, complete: true }),
    );
    return member;
  }

  private async request(requester: Member) {
    const form = requestForm({ pinCode: this.town.pincode, cityName: this.town.city });
    this.ledger.secrets.add(String(form.patientName)).add(String(form.phoneNumber));
    await this.pause();
    const reply = await this.ledger.ask(requester, 'requestBlood', form, await jpegFile());
    const { body } = reply;
    const rid =
      reply.repeated && 'activeRid' in body ? body.activeRid : expectCode(body, 'SUBMITTED').rid;
    if (!reply.repeated) this.traceId = reply.headers.get('x-request-id');
    this.ledger.promise('request', async () => (await this.read(requester, rid)).rid === rid);
    return rid;
  }

  private async accept(donor: Member, rid: string, requester: Member) {
    const { body, repeated } = await this.ledger.ask(donor, 'accept', { rid });
    if (body.code === 'REQUEST_FULL') return false;
    if (!(repeated && body.code === 'ALREADY_PLEDGED')) expectCode(body, 'OPEN');
    this.ledger.promise('pledge', async () =>
      (await this.read(requester, rid)).pledges.some(({ name }) => name === donor.person.name),
    );
    return true;
  }

  private async confirm(requester: Member, rid: string, id: string, donor: Member) {
    await this.pause();
    const { vid } = (await this.ledger.ask(requester, 'confirmDonation', { rid, id })).body;
    this.ledger.promise('donation', async () => {
      const { bytes } = await this.ledger.ask(donor, 'downloadCertificate', { vid });
      const mails = await this.cluster.mail.to(donor.email, '/DCC/');
      const distinct = new Set(mails.map(({ headers }) => headers['message-id']));
      const donations = this.cluster.collection('request', 'donations');
      const recorded = await donations.countDocuments({ subject: rid });
      return bytes.toString('latin1').startsWith('%PDF') && distinct.size === 1 && recorded === 1;
    });
    await this.mailTo(donor, `/DCC/${vid}`);
  }

  private async read(requester: Member, rid: string) {
    return (await this.ledger.ask(requester, 'getRequest', { rid })).body;
  }

  private mailTo({ email }: Member, text: string) {
    const first = async () => (await this.cluster.mail.to(email, text))[0];
    return eventually(`the mail to ${email} with ${text}`, first);
  }

  /** Spreads the steps out, so that a fault meets stories at every stage. */
  private pause() {
    return sleep(randomInt(this.longestPause));
  }
}
