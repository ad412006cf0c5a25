import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { ApiKey, viewOf } from './api-key.schema.js';
import { ApiKeysService } from './api-keys.service.js';

@Controller()
export class ApiKeysController {
  constructor(
    @InjectModel(ApiKey.name) private readonly apiKeyModel: Model<ApiKey>,
    private readonly apiKeysService: ApiKeysService,
    private readonly knownPartnersService: KnownPartnersService,
    private readonly auditService: AuditService,
    private readonly transactions: Transactions,
  ) {}

  @Handles('createApiKey')
  async create({ actor, input }: Incoming<'createApiKey'>): Answer<'createApiKey'> {
    await this.knownPartnersService.checkOwner(actor, input.partnerId);
    return this.transactions.run(async () => {
      await this.auditService.recordFor(
        input.partnerId,
        actor,
        'partner.key-made',
        input.partnerId,
      );
      return this.apiKeysService.create(input);
    });
  }

  @Handles('listApiKeys')
  async list({ actor, input }: Incoming<'listApiKeys'>): Answer<'listApiKeys'> {
    const { partnerId } = input;
    await this.knownPartnersService.checkOwner(actor, partnerId);
    return findPage(
      this.apiKeyModel,
      { filter: { partnerId }, sort: { createdAt: -1 } },
      input,
      viewOf,
    );
  }

  @Handles('revokeApiKey')
  async revoke({ actor, input }: Incoming<'revokeApiKey'>): Answer<'revokeApiKey'> {
    const { id, partnerId } = input;
    await this.knownPartnersService.checkOwner(actor, partnerId);
    await this.transactions.run(async () => {
      found(await this.apiKeyModel.findOneAndDelete({ _id: id, partnerId }));
      await this.auditService.recordFor(partnerId, actor, 'partner.key-revoked', partnerId);
    });
    return {};
  }

  @OnEvent('partner.abandoned')
  async dropKeys({ data: { partnerId } }: Event<'partner.abandoned'>): Promise<void> {
    await this.apiKeyModel.deleteMany({ partnerId });
  }
}
