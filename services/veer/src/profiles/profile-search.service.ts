import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { parseMobile } from '@veersetu/domain/input/phone';
import { tidyCode } from '@veersetu/domain/input/text';
import { found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { containing, mayHold } from '@veersetu/platform/mongo/containing';
import type { Model } from 'mongoose';
import { Profile } from './profile.schema.js';

/** A search that more members than this fit needs more letters. */
const MAX_MATCHES = 2000;
/** Phones are encrypted, so they are found by a hash of this many digits, which many share. */
const INDEXED_DIGITS = 4;
const INDEXING_BATCH = 2000;
const PHONE_START = new RegExp(`^(?:\\+91|0091|0)?([6-9]\\d{${INDEXED_DIGITS - 1},9})$`);

@Injectable()
export class ProfileSearchService {
  constructor(
    @InjectModel(Profile.name) private readonly profileModel: Model<Profile>,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
  ) {}

  /** The uids of the members with all these words in their name, or whose phone starts so. */
  find(typed: string): Promise<string[]> {
    const digits = PHONE_START.exec(tidyCode(typed).replace(/[ ()-]/g, ''))?.[1];
    const start = parseMobile(typed) ?? digits;
    return start ? this.byPhone(start) : this.byName(typed);
  }

  private async byName(typed: string): Promise<string[]> {
    const words = typed.split(/[\s,]+/).filter(Boolean);
    if (words.length === 0) return [];
    const named = this.profileModel.find(
      { ...mayHold(...words), name: { $all: words.map(containing) } },
      '_id',
    );
    return (await named.limit(MAX_MATCHES).lean()).map(({ _id }) => _id);
  }

  private async byPhone(start: string): Promise<string[]> {
    await this.indexPhones();
    const alike = await this.profileModel.find({ phoneStart: this.markOf(start) }, 'phone').lean();
    return alike
      .filter(({ phone }) => phone && this.keyring.open(phone).startsWith(start))
      .slice(0, MAX_MATCHES)
      .map(({ _id }) => _id);
  }

  private async indexPhones(): Promise<void> {
    const unindexed = this.profileModel
      .find({ phoneStart: null, phone: { $ne: null } }, 'phone')
      .limit(INDEXING_BATCH);
    for (;;) {
      const batch = await unindexed.clone().lean();
      if (batch.length === 0) return;
      await this.profileModel.bulkWrite(
        batch.map(({ _id, phone }) => ({
          updateOne: {
            filter: { _id, phone },
            update: { phoneStart: this.markOf(this.keyring.open(found(phone))) },
          },
        })),
      );
    }
  }

  private markOf(phone: string): string {
    return this.signer.fingerprint(`phone start ${phone.slice(0, INDEXED_DIGITS)}`);
  }
}
