import { Controller } from '@nestjs/common';
import type { Input } from '@veersetu/contracts/calls';
import { compareNames } from '@veersetu/domain/people/names';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { ProfileSearchService } from '../profiles/profile-search.service.js';
import { ProfilesService } from '../profiles/profiles.service.js';

/** What the console and its invitations ask of this service. */
@Controller()
export class MembersController {
  constructor(
    private readonly profileSearchService: ProfileSearchService,
    private readonly profilesService: ProfilesService,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly auditService: AuditService,
  ) {}

  @Handles('searchMembers')
  async search({ input }: Incoming<'searchMembers'>): Answer<'searchMembers'> {
    if (!input.q) return this.find(input);
    return this.find({ ...input, uids: await this.profileSearchService.find(input.q) });
  }

  @Handles('getMember')
  async get({ input }: Incoming<'getMember'>): Answer<'getMember'> {
    return found((await this.find({ uids: [input.uid] })).items[0]);
  }

  @Handles('findMembersByContact')
  async findByContact({
    input: { emails, phones },
  }: Incoming<'findMembersByContact'>): Answer<'findMembersByContact'> {
    const accounts = await this.serviceClient.call('findAccountsByEmail', { emails });
    const emailOf = new Map(accounts.map(({ uid, email }) => [uid, email]));
    const profiles = [
      ...(await this.profilesService.findByIds([...emailOf.keys()])),
      ...(await this.profilesService.findByPhones(phones)),
    ];
    const profileOf = new Map(profiles.map((profile) => [profile._id, profile]));
    return [...new Set([...emailOf.keys(), ...profileOf.keys()])].map((uid) => {
      const profile = profileOf.get(uid);
      return {
        uid,
        name: profile?.name ?? null,
        email: emailOf.get(uid) ?? null,
        phone: profile ? this.profilesService.phoneOf(profile) : null,
      };
    });
  }

  @Handles('markGroupVerified')
  async verify({ actor, input }: Incoming<'markGroupVerified'>): Answer<'markGroupVerified'> {
    const { uid, bloodGroup } = input;
    await this.transactions.run(async () => {
      await this.profilesService.change(uid, () => ({ bloodGroup, bloodGroupVerified: true }));
      await this.auditService.record(found(actor), 'member.group-verified', uid);
    });
    return {};
  }

  @Handles('unverifyBloodGroup')
  async unverify({ actor, input }: Incoming<'unverifyBloodGroup'>): Answer<'unverifyBloodGroup'> {
    await this.transactions.run(async () => {
      const [profile] = await this.profilesService.findByIds([input.uid]);
      if (!profile?.bloodGroupVerified) return;
      await this.profilesService.change(input.uid, () => ({ bloodGroupVerified: false }));
      await this.auditService.record(actor, 'member.group-unverified', input.uid);
    });
    return {};
  }

  /** Relatives share a phone, so a code may have signed in to the account of another. */
  @Handles('fillProfileGaps')
  async fillGaps({ input }: Incoming<'fillProfileGaps'>): Answer<'fillProfileGaps'> {
    const { uid, name, sex, bloodGroup, phone } = input;
    await this.profilesService.change(uid, (known) => {
      const isAnother =
        compareNames(known.name, name) === 'different' ||
        (known.sex ?? sex) !== sex ||
        (known.bloodGroup ?? bloodGroup) !== bloodGroup;
      if (isAnother) throw new Problem('ANOTHER_PERSON');
      return {
        name: known.name ?? name,
        sex,
        bloodGroup,
        ...(!known.phone && { phone: this.keyring.seal(phone) }),
      };
    });
    return {};
  }

  @Handles('fillInvitedProfile')
  async fill({ input }: Incoming<'fillInvitedProfile'>): Answer<'fillInvitedProfile'> {
    const { uid, phone, bloodGroup, ...details } = input;
    await this.profilesService.change(uid, ({ bloodGroupVerified }) => ({
      ...details,
      phone: this.keyring.seal(phone),
      bloodGroup: bloodGroupVerified ? undefined : bloodGroup,
    }));
    return {};
  }

  private async find(search: Input<'searchAccounts'>): Answer<'searchMembers'> {
    const { items, total } = await this.serviceClient.call('searchAccounts', search);
    const profiles = await this.profilesService.findByIds(items.map(({ uid }) => uid));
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
