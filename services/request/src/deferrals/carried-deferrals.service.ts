import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { LONGEST_DEFERRAL_YEARS } from '@veersetu/domain/centres/limits';
import { addMonths, latestOf, startOf } from '@veersetu/domain/time/days';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { centreDeferralsOf, type Donor } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { CarriedDeferral } from './carried-deferral.schema.js';

/** A year of birth that was worked out from an age can be one off. */
const YEARS_OFF = [-1, 0, 1];

/**
 * Keeps erasing an account and signing up again from lifting a centre's deferral. Relatives share
 * contacts and numbers are reissued, so the new account's sex and age must agree too.
 */
@Injectable()
export class CarriedDeferralsService extends MemberData {
  constructor(
    @InjectModel(CarriedDeferral.name) private readonly model: Model<CarriedDeferral>,
    private readonly donors: DonorsRepository,
    private readonly donorChanges: DonorChangesService,
    private readonly serviceClient: ServiceClient,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** A carried deferral becomes the new account's own, and is exported as that. */
  export(): Promise<Record<string, unknown>> {
    return Promise.resolve({});
  }

  async erase({ uid, mark, phoneMark }: DataSubject): Promise<void> {
    const [[donor], today] = [await this.donors.findMany([uid]), this.clock.today()];
    if (!donor) return;
    const deferrals = centreDeferralsOf(donor, today);
    const contactMarks = [mark, phoneMark].filter((it) => it !== null);
    const marks = this.marksOf(donor, contactMarks, [0]);
    if (deferrals.length === 0 || marks.length === 0) return;
    const longest = addMonths(today, LONGEST_DEFERRAL_YEARS * 12);
    const end = latestOf(today, ...deferrals.map(({ until }) => until ?? longest));
    await this.model.updateOne(
      { marks: { $in: marks } },
      { marks, deferrals, expiresAt: startOf(end) },
      { upsert: true },
    );
  }

  /** Call this when a member has given a contact, their sex or their age. Not for use in a transaction. */
  async resume(uid: string): Promise<void> {
    if (!(await this.model.exists({}))) return;
    const account = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    if (!account || !(await this.donors.refresh(uid).catch(notFoundAsNull))) return;
    const contactMarks = [account.email, account.phone].flatMap((contact) =>
      contact ? this.signer.fingerprint(contact) : [],
    );
    const marks = this.marksOf(await this.donors.get(uid), contactMarks, YEARS_OFF);

    await this.transactions.run(async () => {
      const carried = await this.model.findOneAndDelete({ marks: { $in: marks } }).lean();
      if (!carried) return;
      await this.donors.update(uid, { $addToSet: { deferrals: { $each: carried.deferrals } } });
      await this.donorChanges.follow(uid);
    });
  }

  private marksOf(donor: Donor, contactMarks: string[], yearsOff: number[]): string[] {
    const born = donor.birthDay ?? donor.estimatedBirthDay;
    if (!born || !donor.sex) return [];
    const years = yearsOff.map((off) => new Date(born).getUTCFullYear() + off);
    return contactMarks.flatMap((mark) =>
      years.map((year) => this.signer.fingerprint(`deferred ${mark} ${donor.sex} ${year}`)),
    );
  }
}
