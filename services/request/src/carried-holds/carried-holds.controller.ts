import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Signer } from '@veersetu/platform/crypto/signer';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { HoldsService } from '../abuse/holds.service.js';
import { AllowancesService } from '../filing/allowances.service.js';
import { CarriedHold } from './carried-hold.schema.js';

const NEW_CONTACT = [
  'account.created',
  'account.email-changed',
  'account.email-added',
  'account.phone-changed',
] as const;

@Controller()
export class CarriedHoldsController {
  constructor(
    @InjectModel(CarriedHold.name) private readonly carriedHoldModel: Model<CarriedHold>,
    private readonly holdsService: HoldsService,
    private readonly allowancesService: AllowancesService,
    private readonly serviceClient: ServiceClient,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnEvent(...NEW_CONTACT)
  async resume({ data: { uid } }: Event<(typeof NEW_CONTACT)[number]>): Promise<void> {
    const account = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    const marks = [account?.email, account?.phone].flatMap((contact) =>
      contact ? this.signer.fingerprint(contact) : [],
    );
    const theirs = { marks: { $in: marks }, expiresAt: { $gt: this.clock.now() } };
    if (!(await this.carriedHoldModel.exists(theirs))) return;

    await this.transactions.run(async () => {
      const carried = await this.carriedHoldModel.findOneAndDelete(theirs).lean();
      if (!carried) return;
      await this.holdsService.resume(uid, carried.reports);
      const last = carried.lastRequest;
      if (last)
        await this.allowancesService.startGap({
          _id: last.rid,
          requester: uid,
          createdAt: last.at,
        });
    });
  }
}
