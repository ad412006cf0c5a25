import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import type { EventData } from '@veersetu/contracts/events';
import { parseMobile } from '@veersetu/domain/input/phone';
import { NOTICE_VERSION } from '@veersetu/domain/privacy/limits';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { containing, fragmentsOf, mayHold } from '@veersetu/platform/mongo/containing';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Account, loginOf } from './account.schema.js';
import type { Contact } from './contact.js';
import { SuspendedContactsService } from './suspended-contacts.service.js';

export type NewAccount = {
  username: string;
  email?: string;
  phone?: string;
  consent?: boolean;
} & Partial<Pick<Account, '_id' | 'bloodGroup' | 'language' | 'role'>>;

@Injectable()
export class AccountsService {
  constructor(
    @InjectModel(Account.name) private readonly accountModel: Model<Account>,
    private readonly suspendedContactsService: SuspendedContactsService,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** The unique indexes decide a race for a username or a contact. */
  async create(
    { username, email, phone, consent, ...fields }: NewAccount,
    by: EventData<'account.created'>['by'],
  ): Promise<Account> {
    const contacts = { email, ...this.phoneFields(phone ?? null) };
    const suspended = by !== 'operator' && (await this.suspendedContactsService.includes(contacts));
    try {
      return await this.transactions.run(async () => {
        const account = await this.accountModel.create({
          ...fields,
          ...contacts,
          suspended,
          userName: username,
          login: loginOf(username),
          fragments: fragmentsOf(loginOf(username), email),
          createdAt: this.clock.now(),
          ...(consent && { consents: [{ version: NOTICE_VERSION, at: this.clock.now() }] }),
        });
        const uid = account._id;
        await this.outbox.add('account.created', uid, { uid, by });
        if (suspended) await this.outbox.add('account.suspension-changed', uid, { uid });
        return account.toObject();
      });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      if (isDuplicate(error, 'phoneMark')) throw new Problem('PHONE_TAKEN');
      throw new Problem((await this.findByUsername(username)) ? 'USERNAME_TAKEN' : 'EMAIL_TAKEN');
    }
  }

  async get(uid: string): Promise<Account> {
    return found(await this.accountModel.findById(uid).lean());
  }

  find(uid: string): Promise<Account | null> {
    return this.accountModel.findById(uid).lean();
  }

  findByIds(uids: string[]): Promise<Account[]> {
    return this.accountModel.find({ _id: uids }).lean();
  }

  findByUsername(username: string): Promise<Account | null> {
    return this.accountModel.findOne({ login: loginOf(username) }).lean();
  }

  findByEmail(email: string): Promise<Account | null> {
    return this.accountModel.findOne({ email }).lean();
  }

  findByContact(contact: Contact): Promise<Account | null> {
    if ('email' in contact) return this.findByEmail(contact.email);
    return this.accountModel.findOne({ phoneMark: this.signer.fingerprint(contact.phone) }).lean();
  }

  /** People often type their e-mail address where the username is asked for. */
  findByUsernameOrEmail(typed: string): Promise<Account | null> {
    return typed.includes('@') ? this.findByEmail(loginOf(typed)) : this.findByUsername(typed);
  }

  async update(uid: string, changes: Partial<Account>): Promise<Account> {
    const account = found(
      await this.accountModel.findByIdAndUpdate(uid, changes, { returnDocument: 'after' }).lean(),
    );
    if ('login' in changes || 'email' in changes) {
      const { login, email } = account;
      await this.accountModel.updateOne(
        { _id: uid, login, email },
        { fragments: fragmentsOf(login, email) },
      );
    }
    return account;
  }

  phoneOf({ phone }: Account): string | null {
    return phone ? this.keyring.open(phone) : null;
  }

  contactsOf(account: Account): Contact[] {
    const [{ email }, phone] = [account, this.phoneOf(account)];
    return [...(email ? [{ email }] : []), ...(phone ? [{ phone }] : [])];
  }

  /** Gives the account a number that was just proved, or takes its number away. */
  async setPhone(uid: string, phone: string | null, { lost = false } = {}): Promise<void> {
    const fields = this.phoneFields(phone);
    try {
      await this.transactions.run(async () => {
        const before = found(await this.accountModel.findByIdAndUpdate(uid, fields).lean());
        const { phoneMark = null } = before;
        if (phoneMark === fields.phoneMark) return;
        await this.outbox.add('account.phone-changed', uid, {
          uid,
          hadOne: phoneMark !== null,
          lostMark: lost ? phoneMark : null,
        });
      });
    } catch (error) {
      throw isDuplicate(error, 'phoneMark') ? new Problem('PHONE_TAKEN') : error;
    }
  }

  async renewPhone(uid: string): Promise<void> {
    await this.update(uid, { phoneProvedAt: this.clock.now() });
  }

  /** Call this in the transaction that takes an administrator away. */
  async requireAnotherAdministrator(uid: string): Promise<void> {
    const others = { _id: { $ne: uid }, role: 'ADMIN', suspended: false } as const;
    const { matchedCount } = await this.accountModel.updateMany(others, { $inc: { revision: 1 } });
    if (matchedCount === 0) throw new Problem('LAST_ADMINISTRATOR');
  }

  async recordConsent(uid: string, version: number): Promise<void> {
    await this.accountModel.updateOne(
      { _id: uid, 'consents.version': { $ne: version } },
      { $push: { consents: { version, at: this.clock.now() } } },
    );
  }

  search({
    q,
    uids,
    ...paging
  }: Parsed<'searchAccounts'>): Promise<{ items: Account[]; total: number }> {
    const phone = q && parseMobile(q);
    const ways = [
      ...(phone ? [{ phoneMark: this.signer.fingerprint(phone) }] : []),
      ...(q
        ? mayHold(q).$or.map((indexed) => ({
            ...indexed,
            $or: [{ login: containing(q) }, { email: containing(q) }],
          }))
        : []),
      ...(uids ? [{ _id: { $in: uids } }] : []),
    ];
    const filter = ways.length > 0 ? { $or: ways } : {};
    return findPage(this.accountModel, { filter, sort: { createdAt: -1 } }, paging, (it) => it);
  }

  private phoneFields(
    phone: string | null,
  ): Pick<Account, 'phone' | 'phoneMark' | 'phoneProvedAt'> {
    if (!phone) return { phone: null, phoneMark: null, phoneProvedAt: null };
    return {
      phone: this.keyring.seal(phone),
      phoneMark: this.signer.fingerprint(phone),
      phoneProvedAt: this.clock.now(),
    };
  }
}
