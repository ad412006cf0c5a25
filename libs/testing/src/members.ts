import { randomBytes } from 'node:crypto';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import type { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Client, expectCode, type Fields } from './client.js';
import { jpegFile } from './files.js';
import type { MailReader } from './mail-reader.js';
import type { TextReader } from './text-reader.js';

export const PASSWORD = 'correct horse battery';

/** A generated member's details. Every field has a default. */
export interface Person {
  userName: string;
  email: string;
  bloodGroup: string;
  name: string;
  birthDay: string;
  sex: string;
  phone: string;
  pincode: string;
  city: string;
}

let made = 0;

export function somePerson(given: Partial<Person> = {}): Person {
  const userName = given.userName ?? `m${randomBytes(6).toString('hex')}`;
  made += 1;
  return {
    userName,
    email: `${userName.toLowerCase()}@example.org`,
    bloodGroup: 'B+',
    name: `Test Member ${made}`,
    birthDay: '1994-03-05',
    sex: 'Male',
    phone: String(9_000_000_000 + made),
    pincode: '560001',
    city: 'Bengaluru',
    ...given,
  };
}

export const requestForm = (given: Fields = {}): Fields => ({
  patientName: 'Test Patient',
  patientDOB: '1961-07-14',
  patientSex: 'Female',
  patientAge: 65,
  patientRelative: 'mother',
  phoneNumber: '8123456789',
  bloodGroup: 'B+',
  bloodType: 'WHOLE BLOOD',
  bloodUnit: 1,
  hospitalName: 'Test Hospital',
  cityName: 'Bengaluru',
  pinCode: '560001',
  ...given,
});

/** A signed-in member. */
export class Member extends Client {
  uid = '';

  constructor(
    url: string,
    readonly person: Person,
  ) {
    super(url);
  }

  get email(): string {
    return this.person.email;
  }

  async signIn(): Promise<this> {
    const reply = await this.call('login', { userName: this.person.userName, userPass: PASSWORD });
    if (!('cookie' in reply)) throw new Error(`Could not sign in: ${reply.message}`);
    this.uid = reply.key;
    this.credential = reply.cookie;
    return this;
  }

  /** Sets the password from the first mailed link, and signs in. */
  async followWelcome(mail: MailReader): Promise<this> {
    const cookie = (await mail.waitFor(this.email, '/reset/')).tokenAfter('/reset/');
    const passwords = { userPass: PASSWORD, crfUserPass: PASSWORD };
    expectCode(await this.call('setPassword', { cookie, ...passwords }), 'CHANGED');
    return this.signIn();
  }

  async completeProfile(): Promise<this> {
    const { name, birthDay, sex, phone, pincode, city } = this.person;
    const saved = await this.call('updateProfile', {
      userName: name,
      userDOB: birthDay,
      userSex: sex,
      userPhone: phone,
      userPincode: pincode,
      userCity: city,
    });
    expectCode(saved, 'SAVED');
    return this;
  }

  /** Asks for blood in the member's own town, and answers the rid. */
  async requestBlood(given: Fields = {}): Promise<string> {
    const form = requestForm({
      pinCode: this.person.pincode,
      cityName: this.person.city,
      ...given,
    });
    const reply = await this.call('requestBlood', form, await jpegFile());
    if (!('rid' in reply)) throw new Error(`The request was refused: ${JSON.stringify(reply)}`);
    return reply.rid;
  }
}

/**
 * Makes members. Given a way to the services, it writes each account in one call, and no mail is
 * sent. Without one, every member signs up as people do.
 */
export class Members {
  constructor(
    private readonly url: string,
    private readonly mail: MailReader,
    private readonly services?: () => ServiceClient,
    private readonly texts?: TextReader,
  ) {}

  /** Through the public form and the mailed link, for a test of what signing up sets off. */
  async signedUp(given?: Partial<Person>): Promise<Member> {
    const member = new Member(this.url, somePerson(given));
    const { userName, email, bloodGroup } = member.person;
    expectCode(await member.call('signUp', { userName, email, bloodGroup }), 'CREATED');
    return member.followWelcome(this.mail);
  }

  /** Signed in by a code sent to `person.phone`. They have no e-mail address, and an empty profile. */
  async byPhone(given?: Partial<Person>): Promise<Member> {
    if (!this.texts) throw new Error('A code can be read only from the catcher.');
    const member = new Member(this.url, somePerson(given));
    const { phone, bloodGroup } = member.person;
    await member.call('requestSignInCode', { phone });
    const code = await this.texts.code(phone);
    const session = await member.call('signInWithCode', { phone, code, bloodGroup });
    member.uid = session.key;
    member.credential = session.cookie;
    return member;
  }

  /** Signed in, with the profile still empty. */
  newcomer(given?: Partial<Person>): Promise<Member> {
    return this.services ? this.generated('USER', given) : this.signedUp(given);
  }

  /** Signed in, with a complete profile. */
  async donor(given?: Partial<Person>): Promise<Member> {
    return (await this.newcomer(given)).completeProfile();
  }

  /** Signed in, with the profile still empty. */
  administrator(given?: Partial<Person>): Promise<Member> {
    return this.generated('ADMIN', given);
  }

  private async generated(role: 'USER' | 'ADMIN', given?: Partial<Person>): Promise<Member> {
    if (!this.services) throw new Error('Only the services can write an account.');
    const member = new Member(this.url, somePerson(given));
    const { userName, email } = member.person;
    const bloodGroup = member.person.bloodGroup as BloodGroup;
    await this.services().call('addGeneratedAccounts', {
      accounts: [{ userName, email, bloodGroup, role, password: PASSWORD }],
    });
    return member.signIn();
  }
}
