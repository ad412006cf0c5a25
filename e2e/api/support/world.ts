import { afterAll, beforeAll } from '@jest/globals';
import { startInProcess, type InProcessSystem } from '@veersetu/cli/system/in-process';
import { whatsAppTemplates } from '@veersetu/notify/short-texts';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { TextCatcher } from '@veersetu/supervisor/text-catcher/text-catcher';
import { Client } from '@veersetu/testing/client';
import { TestClock } from '@veersetu/testing/clock';
import { Mailbox } from '@veersetu/testing/mailbox';
import { Member, Members, somePerson, type Person } from '@veersetu/testing/members';
import { testSettings } from '@veersetu/testing/settings';
import { settle } from '@veersetu/testing/settle';
import { TextReader } from '@veersetu/testing/text-reader';
import { townSource } from '@veersetu/testing/towns';
import { Redis } from 'ioredis';
import mongoose from 'mongoose';

const BOOT_TIMEOUT = 120_000;

/** For a file that confirms donations and reads no certificate: no Chromium is started to print one. */
export const NO_PRINTING = { CHROME_PATH: '/no/chromium' };

interface Options {
  /** Every member signs up through the form and the welcome mail, which costs three times as much. */
  signUpByMail?: boolean;
}

/** The whole system in this process, on real stores, with a clock that the test can move. */
export class World {
  readonly clock = new TestClock();
  system!: InProcessSystem;
  mail!: Mailbox;
  /** Behind the real SMS and WhatsApp adapters. It can be told to refuse, or to report a failure. */
  catcher!: TextCatcher;
  texts!: TextReader;
  visitor!: Client;
  members!: Members;
  serviceClient!: ServiceClient;
  private readonly nextTown = townSource();
  private mongo!: mongoose.mongo.MongoClient;

  private env!: Record<string, string | undefined>;

  constructor(private readonly options: Options = {}) {}

  async open(settings: Record<string, string>) {
    if (process.env.TEST_HOUR) this.clock.advanceToHour(Number(process.env.TEST_HOUR));
    this.mail = await Mailbox.open();
    this.catcher = await TextCatcher.start(whatsAppTemplates);
    this.texts = new TextReader(this.catcher.url);
    const { sms, whatsapp } = this.catcher.settings;
    this.env = { ...testSettings(), SMTP_URL: this.mail.url, ...sms, ...whatsapp, ...settings };
    this.system = await startInProcess({ env: this.env, clock: this.clock });
    this.catcher.gatewayUrl = this.system.url;
    this.visitor = new Client(this.system.url);
    const services = this.options.signUpByMail ? undefined : () => this.serviceClient;
    this.members = new Members(this.system.url, this.mail, services, this.texts);
    this.serviceClient = ServiceClient.from(this.system.env);
    this.mongo = await mongoose.mongo.MongoClient.connect(this.system.env.MONGO_URL!);
  }

  /** The same data at the same address, under changed settings. */
  async restart(settings: Record<string, string>) {
    const PORT = new URL(this.system.url).port;
    await this.settle();
    await this.serviceClient.close();
    await this.system.close();
    this.system = await startInProcess({
      env: { ...this.env, ...settings, PORT },
      clock: this.clock,
    });
    this.serviceClient = ServiceClient.from(this.system.env);
  }

  async close() {
    await this.serviceClient.close();
    await this.system.close();
    await this.mail.stop();
    await this.catcher[Symbol.asyncDispose]();
    await Promise.all(
      Object.keys(this.system.apps).map((app) => this.database(app).dropDatabase()),
    );
    await this.mongo.close();
  }

  database(service: string) {
    return this.mongo.db(`${this.system.env.NAMESPACE}-${service}`);
  }

  async settle() {
    for (let seen = -1; seen !== this.catcher.texts.length;) {
      seen = this.catcher.texts.length;
      await this.catcher.reportsArrived();
      await settle(Object.values(this.system.apps));
    }
  }

  /** Puts the clock forward, and lets everything that falls due happen. */
  async pass(duration: number) {
    await this.settle();
    this.clock.advance(duration);
    await this.forgetIdentities();
    await this.settle();
  }

  /** Redis keeps them for a real minute, during which a session that has expired would still work. */
  private async forgetIdentities() {
    const redis = this.system.apps.auth.nest.get(Redis);
    for (const key of await redis.keys(`${this.system.env.NAMESPACE}:identity:*`))
      await redis.del(key);
  }

  /** The mails to a member that hold this text, once all are sent. */
  async mailsTo(member: { email: string }, text = '') {
    await this.settle();
    return this.mail.to(member.email, text);
  }

  /** The SMS and WhatsApp messages to a number that hold this text, once all are sent. */
  async textsTo(phone: string, text = '') {
    await this.settle();
    return this.texts.to(phone, text);
  }

  async signInCode(email: string) {
    await this.visitor.call('requestSignInCode', { email });
    return /\b\d{6}\b/.exec((await this.mailsTo({ email }, 'sign-in code')).at(-1)!.text)![0];
  }

  async wasAlerted(member: Member, rid: string) {
    return (await this.mailsTo(member, `/ATD/${rid}`)).length > 0;
  }

  async administrator(given?: Partial<Person>) {
    if (!this.options.signUpByMail) return this.members.administrator(given);
    const member = new Member(this.system.url, somePerson(given));
    await this.serviceClient.call('addAdministrator', member.person);
    return member.followWelcome(this.mail);
  }

  /** A town of the test's own, out of reach of the others. */
  town() {
    const place = this.nextTown();
    const donors = async (count: number, given?: Partial<Person>) => {
      const join = () => this.members.donor({ ...place, ...given });
      const members = await Promise.all(Array.from({ length: count }, join));
      await this.settle();
      return members;
    };
    return {
      ...place,
      donors,
      donor: async (given?: Partial<Person>) => (await donors(1, given))[0]!,
      /** A new member asks for blood here. */
      request: async (form?: Record<string, unknown>) => {
        const requester = await this.members.newcomer(place);
        return { requester, rid: await requester.requestBlood(form) };
      },
    };
  }
}

/** One system for the tests of a file. */
export function useWorld(settings: Record<string, string> = {}, options?: Options) {
  const world = new World(options);
  beforeAll(() => world.open(settings), BOOT_TIMEOUT);
  afterAll(() => world.close(), BOOT_TIMEOUT);
  return world;
}
