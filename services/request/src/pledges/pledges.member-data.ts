import { Injectable } from '@nestjs/common';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import { DonorsRepository } from '../donors/donors.repository.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { NO_CONTACT } from '../requests/retention.worker.js';
import { AnswerTokensService } from './answer-tokens.service.js';

/** A donor gets no patient's details from their export. */
@Injectable()
export class PledgesMemberData extends MemberData {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly requests: RequestsService,
    private readonly donors: DonorsRepository,
    private readonly donorChanges: DonorChangesService,
    private readonly tokens: AnswerTokensService,
    private readonly keyring: Keyring,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const answered = await this.requestsRepository.answeredBy(uid);
    return {
      pledges: answered.flatMap(({ _id: rid, hospital, pledges }) =>
        pledges
          .filter(({ donor }) => donor === uid)
          .map((pledge) => ({
            ...pledge,
            rid,
            hospital,
            contact: this.keyring.open(pledge.contact),
          })),
      ),
    };
  }

  /** A pledge that led to no donation is withdrawn, which frees its place and bars confirming it. */
  async erase({ uid }: DataSubject): Promise<void> {
    await this.tokens.revokeAllOf(uid);
    for (const { _id: rid } of await this.requestsRepository.answeredBy(uid)) {
      await this.requests.change(rid, null, ({ pledges }) => {
        for (const pledge of pledges.filter(({ donor }) => donor === uid)) {
          if (!pledge.vid) pledge.status = 'withdrawn';
          pledge.donor = newId();
          pledge.contact = this.keyring.seal(NO_CONTACT);
          pledge.phoneHidden = true;
        }
      });
    }
  }

  /** A pledge that the lasting account could not have made stays behind, and erasure withdraws it. */
  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    await this.tokens.move({ from, into });
    for (const { _id: rid } of await this.requestsRepository.answeredBy(from)) {
      await this.requests.change(rid, null, async (request) => {
        const { pledgedTo, shelfPledge } = await this.donors.update(into, {});
        if (request.requester === into || request.pledges.some(({ donor }) => donor === into))
          return;
        for (const pledge of request.pledges) {
          const isSecond = Boolean(pledgedTo ?? shelfPledge) && pledge.status === 'pledged';
          if (pledge.donor === from && !isSecond) pledge.donor = into;
        }
        await this.donorChanges.releaseUnfit(request);
      });
    }
  }
}
