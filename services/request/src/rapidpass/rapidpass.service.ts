import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { canonicalEmail } from '@veersetu/domain/accounts/canonical-email';
import { bloodFits } from '@veersetu/domain/blood/compatibility';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { comparable } from '@veersetu/domain/input/text';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { isFull } from '@veersetu/domain/requests/progress';
import { reservedUntil } from '@veersetu/domain/requests/state';
import { DAY } from '@veersetu/domain/time/durations';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { badField } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Outbox } from '@veersetu/platform/events/outbox';
import { FileStore } from '@veersetu/platform/files/file-store';
import { AttemptLimiter } from '@veersetu/platform/limits/attempt-limiter';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { HospitalsService } from '../filing/hospitals.service.js';
import type { Site } from '../requests/patient-case.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RapidPass } from './rapidpass.schema.js';
import { SearchMarksService } from '../requests/search-marks.service.js';

/** Anyone can apply under any contact, so this bounds the messages and files that one inbox or number gets. */
const PASSES = { max: 5, period: DAY };

@Injectable()
export class RapidPassService {
  constructor(
    @InjectModel(RapidPass.name) private readonly passes: Model<RapidPass>,
    private readonly requestsRepository: RequestsRepository,
    private readonly searchMarksService: SearchMarksService,
    private readonly hospitals: HospitalsService,
    private readonly places: PlaceDirectory,
    private readonly files: FileStore,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async apply({ input, file }: Incoming<'applyForRapidPass'>): Answer<'applyForRapidPass'> {
    const { bloodGroup, hospitalName: hospital, veerEmail: email, veerPhone: phone = '' } = input;
    if (!email && !phone) throw badField('veerEmail', 'required');
    const site = await this.hospitals.locate(hospital, input.cityName, input.pinCode);
    const matches = await this.requestsAt(site, bloodGroup);
    if (!matches[0]) return { code: 'NO_REQUEST' };
    const [member] = email
      ? await this.serviceClient.call('findAccountsByEmail', { emails: [email] })
      : await this.serviceClient.call('findAccountsByPhone', { phones: [phone] });
    if (!member) return { code: 'MEMBER_UNKNOWN' };

    const { uid } = member;
    const open = matches.find((request) => request.requester !== uid && !isFull(request));
    const rid = (open ?? matches[0])._id;
    const appliedAt = this.clock.now();
    await this.attemptLimiter.spend([PASSES, 'rapidpass', email ? canonicalEmail(email) : phone]);

    const reportId = await this.files.save(file);
    await this.transactions.run(async () => {
      await this.passes.create({ uid, rid, bloodGroup, hospital, reportId, appliedAt });
      await this.outbox.add('rapidpass.applied', uid, { uid, rid });
    });
    return { code: 'APPLIED' };
  }

  claimedBy(uid: string): Promise<RapidPass[]> {
    return this.passes.find({ uid, claimed: true }).sort({ appliedAt: -1 }).lean();
  }

  /** The open requests that this group can serve there: the closest first, then the most urgent. */
  private async requestsAt(site: Site, bloodGroup: BloodGroup): Promise<BloodRequest[]> {
    const kmTo = ({ anchor }: BloodRequest): number => this.places.kmBetween(site.anchor, anchor);
    const closeness = (request: BloodRequest): number =>
      [
        // Chains have a hospital of the same name in every city.
        kmTo(request) <= SEARCH_RADIUS_KM && isSameHospital(request, site),
        request.pincode === site.pincode,
        comparable(request.city) === comparable(site.city),
      ].indexOf(true);

    const namesCity = this.searchMarksService.filterFor(site.city);
    const open = await this.requestsRepository.findOpen({
      $or: [
        ...this.requestsRepository.reaching(site.anchor).$or,
        ...(namesCity.searchMarks ? [namesCity] : []),
      ],
    });
    return open
      .filter((request) => !reservedUntil(request, this.clock.now()))
      .filter((request) => bloodFits({ bloodGroup }, request) && closeness(request) >= 0)
      .sort(
        (one, other) =>
          closeness(one) - closeness(other) ||
          (closeness(one) > 0 && kmTo(one) - kmTo(other)) ||
          Number(one.neededBy) - Number(other.neededBy),
      );
  }
}

const isSameHospital = (one: Site, other: Site): boolean =>
  (one.centreId !== null && one.centreId === other.centreId) ||
  comparable(one.hospital) === comparable(other.hospital);
