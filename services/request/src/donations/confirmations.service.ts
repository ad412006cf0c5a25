import { Injectable } from '@nestjs/common';
import { giftAskedFor, giftStatedAs } from '@veersetu/domain/blood/components';
import { isConfirmationOpen } from '@veersetu/domain/requests/progress';
import { dayOf, type Day } from '@veersetu/domain/time/days';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { DonorsRepository } from '../donors/donors.repository.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { RequestAuditService } from '../requests/request-audit.service.js';
import { isBelieved, RequestPolicy } from '../requests/request.policy.js';
import type { BloodRequest, Pledge } from '../requests/request.schema.js';
import { RequestsService } from '../requests/requests.service.js';
import type { Donation } from './donation.schema.js';
import { DonationsService } from './donations.service.js';

type PledgedDonation = Pick<
  Donation,
  'occasion' | 'donor' | 'subject' | 'gift' | 'donorName' | 'bloodGroup' | 'place' | 'city'
>;

/** How a pledge becomes a donation: by the word of the requester's side, or of the donor. */
@Injectable()
export class ConfirmationsService {
  constructor(
    private readonly requests: RequestsService,
    private readonly policy: RequestPolicy,
    private readonly requestAudit: RequestAuditService,
    private readonly donations: DonationsService,
    private readonly donors: DonorsRepository,
    private readonly donorChanges: DonorChangesService,
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  confirm({ actor, input }: Incoming<'confirmDonation'>): Answer<'confirmDonation'> {
    return this.transactions.run(async () => {
      const claimed = await this.donations.of(input.id);
      const vid = claimed?._id ?? newId();
      const { request, result } = await this.requests.change(
        input.rid,
        actor.uid,
        async (it, now) => {
          const standing = await this.policy.toFollow(actor, it);
          const pledge = found(it.pledges.find(({ id }) => id === input.id));
          if (pledge.donor === actor.uid) throw new Problem('OWN_DONATION');
          if (input.bagNumber && standing.role !== 'partner') throw new Problem('FORBIDDEN');
          if (input.bagNumber) pledge.bagNumber = input.bagNumber;
          if (pledge.vid && pledge.status === 'donated') return { repeatOf: pledge.vid };

          if (pledge.vid) throw new Problem('DONATION_REVOKED');
          if (!isBelieved(it, standing)) throw new Problem('CLOSED_AS_FALSE');
          if (pledge.status === 'withdrawn') throw new Problem('PLEDGE_WITHDRAWN');
          if (!isConfirmationOpen(it.endedAt, now)) throw new Problem('CONFIRMATION_CLOSED');
          if (input.date && input.date > dayOf(now)) throw badField('date', 'inFuture');
          if (input.date && input.date < dayOf(pledge.pledgedAt))
            throw badField('date', 'beforePledge');
          Object.assign(pledge, { status: 'donated', vid });
          // One who gave ahead of their day belongs on today's counter, and not on that day's.
          if (dayOf(pledge.arriveBy) > dayOf(now)) pledge.arrivedAt ??= now;
          await this.requestAudit.note(actor, standing, 'donation.confirmed', vid);
          const { isFiler, partnerId, ...confirmer } = standing;
          return { pledge, confirmer };
        },
      );
      if (!result.pledge) return { vid: result.repeatOf };
      if (request.test) return { vid };

      await this.donations.record({
        ...this.donationOn(request, result.pledge),
        ...(input.bloodType && { gift: giftStatedAs(input.bloodType) }),
        _id: vid,
        status: 'confirmed',
        day:
          input.date ??
          claimed?.day ??
          (await this.recordedDay(result.pledge)) ??
          this.clock.today(),
        confirmer: result.confirmer,
        confirmedBy: actor.uid,
      });
      return { vid };
    });
  }

  answer({ actor, input }: Incoming<'answerDidYouDonate'>): Promise<void> {
    return this.transactions.run(async () => {
      const { request, result } = await this.requests.change(input.rid, actor.uid, (it) => {
        const pledge = found(it.pledges.findLast(({ donor }) => donor === actor.uid));
        if (pledge.status === 'withdrawn') throw new Problem('PLEDGE_WITHDRAWN');
        if (pledge.vid || pledge.saysDonated) return null;
        if (pledge.status === 'pledged') {
          // Before the pledge is due, a no only means "not yet".
          if (!input.donated) return null;
          pledge.status = 'lapsed';
        }
        pledge.saysDonated = input.donated;
        return input.donated ? pledge : null;
      });
      await this.donors.setAskedUntil([actor.uid], null);
      if (!result) return this.donorChanges.follow(actor.uid);
      const expected = new Date(Math.min(Number(result.arriveBy), Number(this.clock.now())));
      const day = (await this.recordedDay(result)) ?? dayOf(expected);
      await this.donations.record({ ...this.donationOn(request, result), status: 'claimed', day });
    });
  }

  /** A donation that the donor has recorded since their yes is taken to be this one. */
  private recordedDay({ donor, pledgedAt }: Pledge): Promise<Day | undefined> {
    return this.donations.firstSelfRecordedDay(donor, dayOf(pledgedAt));
  }

  private donationOn(request: BloodRequest, pledge: Pledge): PledgedDonation {
    return {
      occasion: pledge.id,
      donor: pledge.donor,
      subject: request._id,
      gift: giftAskedFor(request.component),
      donorName: this.keyring.seal(this.keyring.open(pledge.contact).name),
      bloodGroup: pledge.bloodGroup,
      place: request.hospital,
      city: request.city,
    };
  }
}
