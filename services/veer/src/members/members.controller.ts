import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Input } from '@veersetu/contracts/calls';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { containing } from '@veersetu/platform/mongo/containing';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { Profile } from '../profiles/profile.schema.js';
import { Profiles } from '../profiles/profiles.js';

/** A name that more members than this share needs more letters. */
const MAX_NAME_MATCHES = 2000;

/** What the console and its invitations ask of this service. */
@Controller()
export class MembersController {
  constructor(
    @InjectModel(Profile.name) private readonly model: Model<Profile>,
    private readonly profiles: Profiles,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
  ) {}

  @Handles('searchMembers')
  async search({ input }: Incoming<'searchMembers'>): Answer<'searchMembers'> {
    if (!input.q) return this.find(input);
    const named = this.model.find({ name: containing(input.q) }, '_id').limit(MAX_NAME_MATCHES);
    return this.find({ ...input, uids: (await named.lean()).map(({ _id }) => _id) });
  }

  @Handles('getMember')
  async get({ input }: Incoming<'getMember'>): Answer<'getMember'> {
    return found((await this.find({ uids: [input.uid] })).items[0]);
  }

  @Handles('markGroupVerified')
  async verify({ actor, input }: Incoming<'markGroupVerified'>): Answer<'markGroupVerified'> {
    const { uid, bloodGroup } = input;
    await this.transactions.run(async () => {
      await this.profiles.change(uid, () => ({ bloodGroup, bloodGroupVerified: true }));
      await this.audit.record(found(actor), 'member.group-verified', uid);
    });
    return {};
  }

  @Handles('unverifyBloodGroup')
  async unverify({ actor, input }: Incoming<'unverifyBloodGroup'>): Answer<'unverifyBloodGroup'> {
    await this.transactions.run(async () => {
      if (!(await this.model.exists({ _id: input.uid, bloodGroupVerified: true }))) return;
      await this.profiles.change(input.uid, () => ({ bloodGroupVerified: false }));
      await this.audit.record(actor, 'member.group-unverified', input.uid);
    });
    return {};
  }

  @Handles('fillInvitedProfile')
  async fill({ input }: Incoming<'fillInvitedProfile'>): Answer<'fillInvitedProfile'> {
    const { uid, phone, bloodGroup, ...details } = input;
    await this.profiles.change(uid, ({ bloodGroupVerified }) => ({
      ...details,
      phone: this.keyring.seal(phone),
      bloodGroup: bloodGroupVerified ? undefined : bloodGroup,
    }));
    return {};
  }

  private async find(search: Input<'searchAccounts'>): Answer<'searchMembers'> {
    const { items, total } = await this.serviceClient.call('searchAccounts', search);
    const profiles = await this.model.find({ _id: items.map(({ uid }) => uid) }).lean();
    return {
      total,
      items: items.map((account) => {
        const profile = profiles.find(({ _id }) => _id === account.uid);
        if (!profile) return { ...account, name: null, city: null, bloodGroupVerified: false };
        const { name, city, bloodGroup, bloodGroupVerified } = profile;
        return { ...account, name, city, bloodGroup, bloodGroupVerified };
      }),
    };
  }
}
