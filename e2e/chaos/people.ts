import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectCode } from '@veersetu/testing/client';
import { Member, PASSWORD, somePerson } from '@veersetu/testing/members';
import type { Town } from '@veersetu/testing/towns';
import type { Cluster } from './cluster.js';
import type { Ledger } from './ledger.js';
import { eventually } from './patience.js';

/** The people of one town, who join as people do, and read their mail and their phones. */
export class People {
  /** A text to a phone does not name its request, so this tells the story's own from a neighbour's. */
  readonly hospital = `Hospital ${randomInt(1e8, 1e9)}`;

  constructor(
    readonly cluster: Cluster,
    readonly ledger: Ledger,
    readonly town: Town,
    private readonly longestPause = 1,
  ) {}

  async joinByMail() {
    const { ledger } = this;
    const { member, visitor } = this.newcomer();
    const { userName, email, bloodGroup } = member.person;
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
    for (const secret of [cookie, email, PASSWORD]) ledger.secrets.add(secret);

    const { body } = await login();
    if (!('cookie' in body)) throw new Error(`An acknowledged password failed: ${body.message}`);
    return this.signedIn(member, body);
  }

  /** A code may be used up by a call whose answer is lost. Then they ask for another. */
  async joinByPhone() {
    const { member, visitor } = this.newcomer();
    const { phone, bloodGroup } = member.person;
    const tried = new Set<string>();
    let isAsked = false;
    const session = await eventually(`a code for ${phone} that works`, async () => {
      const newest = (await this.cluster.texts.to(phone, 'is your code')).at(-1);
      const code = newest && /\d{6}(?= is your code)/.exec(newest.text)![0];
      if (!code || tried.has(code)) {
        isAsked ||= (await this.ledger.ask(visitor, 'requestSignInCode', { phone })).status < 300;
        return undefined;
      }
      tried.add(code);
      isAsked = false;
      const reply = await this.ledger.ask(visitor, 'signInWithCode', { phone, code, bloodGroup });
      return reply.status < 300 && reply.body;
    });
    return this.signedIn(member, session);
  }

  async becomeDonor(member: Member) {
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

  mailTo({ email }: Member, text: string) {
    const first = async () => (await this.cluster.mail.to(email, text))[0];
    return eventually(`the mail to ${email} with ${text}`, first);
  }

  /** Spreads the steps out, so that a fault meets stories at every stage. */
  pause() {
    return sleep(randomInt(this.longestPause));
  }

  private newcomer() {
    const member = new Member(this.cluster.url, somePerson(this.town));
    const visitor = member.with({ 'x-forwarded-for': `10.0.${randomInt(256)}.${randomInt(256)}` });
    return { member, visitor };
  }

  private signedIn(member: Member, { key, cookie }: { key: string; cookie: string }) {
    const { ledger } = this;
    Object.assign(member, { uid: key, credential: cookie });
    ledger.promise('session', async () => (await ledger.ask(member, 'getMyAccount')).status < 300);
    ledger.secrets.add(cookie).add(member.person.phone);
    return member;
  }
}
