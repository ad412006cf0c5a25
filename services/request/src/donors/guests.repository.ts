import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { guestIdOf } from '@veersetu/domain/helplines/guests';
import { after, DAY } from '@veersetu/domain/time/durations';
import { found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Guest } from './guest.schema.js';

/** The longest rest, and the time in which its donation can still be made and confirmed. */
const REMEMBERED_FOR = 210 * DAY;

export interface Person {
  name: string;
  phone: string;
}

@Injectable()
export class GuestsRepository {
  constructor(
    @InjectModel(Guest.name) private readonly guests: Model<Guest>,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  async contactOf(id: string): Promise<Person> {
    return this.keyring.open(found(await this.guests.findById(id).lean()).contact);
  }

  /** Everyone on these numbers, which relatives may share. */
  async onPhones(phones: string[]): Promise<(Person & { uid: string })[]> {
    const guests = await this.guests
      .find({ phoneMark: phones.map((phone) => this.signer.fingerprint(phone)) })
      .lean();
    return guests.map(({ _id: uid, contact }) => ({ uid, ...this.keyring.open(contact) }));
  }

  idsOn(phoneMark: string): Promise<string[]> {
    return this.guests.distinct('_id', { phoneMark });
  }

  async isEmpty(): Promise<boolean> {
    return (await this.guests.exists({})) === null;
  }

  /** Answers the guest's id, which is a new one unless it is given. */
  async remember({ name, phone }: Person, id = guestIdOf(newId())): Promise<string> {
    const guest = {
      phoneMark: this.signer.fingerprint(phone),
      contact: this.keyring.seal({ name, phone }),
      forgetAt: after(this.clock.now(), REMEMBERED_FOR),
    };
    await this.guests.updateOne({ _id: id }, guest, { upsert: true });
    return id;
  }

  async forget(id: string): Promise<void> {
    await this.guests.deleteOne({ _id: id });
  }
}
