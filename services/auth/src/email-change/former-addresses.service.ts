import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { after, DAY } from '@veersetu/domain/time/durations';
import { found } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { FormerAddress } from './former-address.schema.js';

/** As long as a mail is tried. */
const KEPT_FOR = 3 * DAY;

/** Events and waiting mails hold only ids, so the address that an account has left waits here. */
@Injectable()
export class FormerAddressesService {
  constructor(
    @InjectModel(FormerAddress.name) private readonly formerAddressModel: Model<FormerAddress>,
    private readonly clock: Clock,
  ) {}

  async keep(uid: string, email: string): Promise<string> {
    const forgetAt = after(this.clock.now(), KEPT_FOR);
    return (await this.formerAddressModel.create({ uid, email, forgetAt }))._id;
  }

  async get(id: string): Promise<string> {
    return found(await this.formerAddressModel.findById(id).lean()).email;
  }

  allOf(uid: string): Promise<string[]> {
    return this.formerAddressModel.distinct('email', { uid });
  }

  async forgetAllOf(uid: string): Promise<void> {
    await this.formerAddressModel.deleteMany({ uid });
  }
}
