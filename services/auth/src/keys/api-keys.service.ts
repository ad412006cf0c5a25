import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { Parsed } from '@veersetu/contracts/calls';
import { MAX_API_KEYS } from '@veersetu/domain/partners/api-limits';
import type { Answer } from '@veersetu/platform/calls/handles';
import { notFoundAsNull, Problem } from '@veersetu/platform/calls/problem';
import { hashOf, newToken } from '@veersetu/platform/crypto/tokens';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { AccountsService } from '../accounts/accounts.service.js';
import { ApiKey, viewOf } from './api-key.schema.js';

const SHOWN_CHARACTERS = 4;

@Injectable()
export class ApiKeysService {
  constructor(
    @InjectModel(ApiKey.name) private readonly apiKeyModel: Model<ApiKey>,
    private readonly knownPartnersService: KnownPartnersService,
    private readonly accountsService: AccountsService,
    private readonly clock: Clock,
  ) {}

  async create(fields: Parsed<'createApiKey'>): Answer<'createApiKey'> {
    if ((await this.apiKeyModel.countDocuments({ partnerId: fields.partnerId })) >= MAX_API_KEYS) {
      throw new Problem('LIMIT_REACHED');
    }
    const key = `vs_${fields.test ? 'test' : 'live'}_${newToken()}`;
    const stored = await this.apiKeyModel.create({
      ...fields,
      hash: hashOf(key),
      endsWith: key.slice(-SHOWN_CHARACTERS),
      createdAt: this.clock.now(),
    });
    return { ...viewOf(stored), key };
  }

  /** A key works only while its partner and that partner's owner are both in good standing. */
  async identify(credentialId: string): Promise<Actor | null> {
    const key = await this.apiKeyModel.findOne({ hash: credentialId }).lean();
    const partner = key && (await this.knownPartnersService.active(key.partnerId));
    const owner = partner && (await this.accountsService.get(partner.owner).catch(notFoundAsNull));
    if (!owner || owner.suspended) return null;
    const { partnerId, test, quota } = key;
    // Never the owner's role: an administrator's key is an ordinary one.
    return { uid: partner.owner, role: 'USER', credentialId, key: { partnerId, test, quota } };
  }
}
