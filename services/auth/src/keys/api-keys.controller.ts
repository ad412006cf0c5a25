import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { findPage } from '@veersetu/platform/mongo/models';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import type { Model } from 'mongoose';
import { ApiKey, viewOf } from './api-key.schema.js';
import { ApiKeys } from './api-keys.js';

@Controller()
export class ApiKeysController {
  constructor(
    @InjectModel(ApiKey.name) private readonly model: Model<ApiKey>,
    private readonly keys: ApiKeys,
    private readonly partners: KnownPartnersService,
  ) {}

  @Handles('createApiKey')
  async create({ actor, input }: Incoming<'createApiKey'>): Answer<'createApiKey'> {
    await this.partners.checkOwner(actor, input.partnerId);
    return this.keys.create(input);
  }

  @Handles('listApiKeys')
  async list({ actor, input }: Incoming<'listApiKeys'>): Answer<'listApiKeys'> {
    const { partnerId } = input;
    await this.partners.checkOwner(actor, partnerId);
    return findPage(this.model, { filter: { partnerId }, sort: { createdAt: -1 } }, input, viewOf);
  }

  @Handles('revokeApiKey')
  async revoke({ actor, input }: Incoming<'revokeApiKey'>): Answer<'revokeApiKey'> {
    await this.partners.checkOwner(actor, input.partnerId);
    found(await this.model.findOneAndDelete({ _id: input.id, partnerId: input.partnerId }));
    return {};
  }
}
