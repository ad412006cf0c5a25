import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { Reply } from '@veersetu/contracts/calls';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { firstNameOf } from '@veersetu/domain/people/names';
import { isCover, standbyPledges } from '@veersetu/domain/requests/progress';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { hashOf, newId } from '@veersetu/platform/crypto/tokens';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { needOf } from '../requests/request.presenter.js';
import { BloodRequest, type Pledge } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import type { CaseKey } from './case-notes.service.js';
import type { Case } from './cases.service.js';
import { FamilyLink } from './family-link.schema.js';

type DonorState = Reply<'getFamilyView'>['needs'][number]['donors'][number]['state'];

function stateOfDonor(request: BloodRequest, pledge: Pledge): DonorState {
  if (pledge.status === 'donated') return 'donated';
  if (!isCover(pledge)) return 'unsure';
  return standbyPledges(request).includes(pledge) ? 'standby' : 'coming';
}

@Injectable()
export class FamilyLinksService {
  constructor(
    @InjectModel(FamilyLink.name) private readonly linkModel: Model<FamilyLink>,
    private readonly requestsRepository: RequestsRepository,
    private readonly knownPartnersService: KnownPartnersService,
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly auditService: AuditService,
    private readonly settings: AppSettings,
    private readonly clock: Clock,
  ) {}

  async urlOf({ caseId, partnerId }: CaseKey): Promise<string | null> {
    const link = await this.linkModel.findOne({ _id: caseId, partnerId }).lean();
    return link && `${this.settings.PUBLIC_URL}/family/${this.keyring.open(link.token)}`;
  }

  make(actor: Actor, request: Case): Promise<string> {
    const { _id: rid, caseId, partnerId, status } = request;
    return this.transactions.run(async () => {
      if (status !== 'open') throw new Problem('REQUEST_ENDED');
      if (!(await this.urlOf(request))) {
        const token = newId();
        const link = { partnerId, hash: hashOf(token), token: this.keyring.seal(token) };
        await this.linkModel.updateOne({ _id: caseId }, link, { upsert: true });
        await this.auditService.recordFor(partnerId, actor, 'request.family-link-made', rid);
      }
      return found(await this.urlOf(request));
    });
  }

  revoke(actor: Actor, { _id: rid, caseId, partnerId }: Case): Promise<void> {
    return this.transactions.run(async () => {
      const { deletedCount } = await this.linkModel.deleteOne({ _id: caseId, partnerId });
      if (deletedCount > 0)
        await this.auditService.recordFor(partnerId, actor, 'request.family-link-revoked', rid);
    });
  }

  /** So that a need which is added later does not bring an ended link back. */
  async deleteIfEnded({ caseId, partnerId }: CaseKey): Promise<void> {
    if (!(await this.requestsRepository.exists({ caseId, partnerId, status: 'open' })))
      await this.linkModel.deleteOne({ _id: caseId, partnerId });
  }

  /** A link that was revoked, has ended or never was is not found, alike. */
  async view(token: string): Answer<'getFamilyView'> {
    const { _id: caseId, partnerId } = found(
      await this.linkModel.findOne({ hash: hashOf(token) }).lean(),
    );
    const { name: partnerName } = found(await this.knownPartnersService.active(partnerId));
    const open = await this.requestsRepository.findOpen({ caseId, partnerId });
    if (open.length === 0) throw new Problem('NOT_FOUND');
    const needs = open.map((request) => ({
      ...needOf(request, this.clock.now()),
      donors: request.pledges
        .filter(({ status }) => status === 'pledged' || status === 'donated')
        .map((pledge) => ({
          firstName: firstNameOf(this.keyring.open(pledge.contact).name),
          state: stateOfDonor(request, pledge),
          arriveBy: pledge.arriveBy.toISOString(),
        })),
    }));
    return { partnerName, needs };
  }
}
