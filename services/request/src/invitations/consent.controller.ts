import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import { pastDayFault } from '@veersetu/domain/accounts/person';
import { compareNames } from '@veersetu/domain/people/names';
import { comparePeople } from '@veersetu/domain/people/same-person';
import type { Day } from '@veersetu/domain/time/days';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { DonationsService } from '../donations/donations.service.js';
import { DonorScoresService } from '../donors/donor-scores.service.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { DonorImport, Invitation } from './invitation.schema.js';
import { InvitationsService, type OpenInvitation } from './invitations.service.js';

/** How an invited donor says yes or no. */
@Controller()
export class ConsentController {
  constructor(
    @InjectModel(DonorImport.name) private readonly imports: Model<DonorImport>,
    @InjectModel(Invitation.name) private readonly model: Model<Invitation>,
    private readonly invitations: InvitationsService,
    private readonly donations: DonationsService,
    private readonly donorScores: DonorScoresService,
    private readonly requestsRepository: RequestsRepository,
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  @Handles('describeInvitation')
  async describe({ input }: Incoming<'describeInvitation'>): Answer<'describeInvitation'> {
    const invitation = found((await this.invitations.findOpen({ _id: input.invitationId }))[0]);
    const { source, language } = await this.importOf(invitation);
    const { email = null, phone = null } = found(await this.provedContact(invitation, true));
    const url = email ? this.invitations.urlOf(invitation) : this.invitations.smsUrlOf(invitation);
    return { name: invitation.donor.name, email, phone, source, language, url };
  }

  @Handles('getInvitation')
  async read({ input }: Incoming<'getInvitation'>): Answer<'getInvitation'> {
    const invitation = await this.invitations.open(input.token);
    const { source } = await this.importOf(invitation);
    const proved = await this.provedContact(invitation, this.invitations.cameBySms(input.token));
    return { ...invitation.donor, source, needsSignIn: !proved };
  }

  /** Each step can be repeated, so sending the form again finishes an acceptance that was cut short. */
  @Handles('acceptInvitation')
  async accept({ actor, input }: Incoming<'acceptInvitation'>): Answer<'acceptInvitation'> {
    const { token, lastDonation, language, consent, mine, ...details } = input;
    const invitation = await this.invitations.open(token);
    this.checkPast('birthDay', details.birthDay);
    this.checkPast('lastDonation', lastDonation);
    if (lastDonation && lastDonation < details.birthDay)
      throw badField('lastDonation', 'beforeBirth');

    const proved = await this.provedContact(invitation, this.invitations.cameBySms(token));
    const account = { uid: invitation.uid, bloodGroup: details.bloodGroup, language };
    const session = proved
      ? await this.serviceClient.call('addInvitedAccount', { ...account, ...proved })
      : null;
    const uid = session?.key ?? (await this.claim(invitation, actor, mine));

    if (!session) await this.serviceClient.call('giveConsent', {}, actor);

    // The rest is on record before the profile is, so no wave can find a donor who is resting.
    if (lastDonation) await this.donations.recordOwn(uid, lastDonation, 'wholeBlood');
    await this.donorScores.adopt(uid, invitation.donor);
    await this.serviceClient.call('fillInvitedProfile', {
      uid,
      bombay: invitation.donor.bombay,
      ...details,
    });
    await this.invitations.answer(invitation._id, 'joined');
    return { session };
  }

  @Handles('declineInvitation')
  async decline({ input }: Incoming<'declineInvitation'>): Answer<'declineInvitation'> {
    const _id = this.invitations.idIn(input.token);
    await this.invitations.answer(_id, 'declined');
    if (await this.model.exists({ _id, state: 'joined' })) throw new Problem('LINK_EXPIRED');
    return {};
  }

  @Handles('declineInvitationAsMember')
  async declineAsMember({
    actor: { uid },
    input,
  }: Incoming<'declineInvitationAsMember'>): Answer<'declineInvitationAsMember'> {
    await this.invitations.answer((await this.invitations.open(input.token))._id, 'declined');
    if (await this.requestsRepository.exists({ requester: uid })) return { accountErased: false };
    const { erased } = await this.serviceClient.call('discardUnusedAccount', { uid });
    return { accountErased: erased };
  }

  @Handles('matchInvitation')
  async match({ actor, input }: Incoming<'matchInvitation'>): Answer<'matchInvitation'> {
    return this.compare(await this.invitations.open(input.token), actor.uid);
  }

  @Handles('claimInvitation')
  async claimAsDonor({
    actor: { uid },
    input,
  }: Incoming<'claimInvitation'>): Answer<'claimInvitation'> {
    const invitation = await this.invitations.open(input.token);
    const { sameness, isDonor } = await this.compare(invitation, uid);
    if (!isDonor) throw new Problem('PROFILE_NEEDED');
    if (sameness === 'different' || (sameness === 'unsure' && !input.mine))
      throw new Problem('WHOSE_INVITATION');
    const { lastDonation } = invitation.donor;
    if (lastDonation && !(await this.donations.hasGivenOn(uid, lastDonation)))
      await this.donations.recordOwn(uid, lastDonation, 'wholeBlood');
    await this.donorScores.adopt(uid, invitation.donor);
    await this.model.updateOne({ _id: invitation._id }, { claimedBy: uid });
    await this.invitations.answer(invitation._id, 'joined');
    return {};
  }

  private async compare(
    { donor, claimedBy }: OpenInvitation,
    uid: string,
  ): Answer<'matchInvitation'> {
    // An acceptance that was cut short goes on.
    if (claimedBy === uid) return { sameness: 'same', isDonor: false };
    const { name, phone, facts } = await this.serviceClient.call('describeMember', { uid });
    const { email } = await this.serviceClient.call('getAccount', { uid });
    const byContact = comparePeople(donor, { name, phone, email });
    // Holding the link is some evidence too: a namesake with another number is asked, not turned away.
    const isNamesake = compareNames(donor.name, name) !== 'different';
    return {
      sameness: byContact === 'different' && isNamesake ? 'unsure' : byContact,
      isDonor: facts.complete,
    };
  }

  /** A link that we sent proves where it went. That may open a new account, and never an existing one. */
  private async provedContact(
    { donor: { email, phone }, uid }: OpenInvitation,
    bySms: boolean,
  ): Promise<{ email?: string; phone?: string } | null> {
    const isFree = ([member]: { uid: string }[]): boolean => !member || member.uid === uid;
    if (email) {
      return isFree(await this.serviceClient.call('findAccountsByEmail', { emails: [email] }))
        ? { email }
        : null;
    }
    if (!phone || !bySms) return null;
    return isFree(await this.serviceClient.call('findAccountsByPhone', { phones: [phone] }))
      ? { phone }
      : null;
  }

  /** Whoever passes links on may open one while signed in, and must not get a stranger's details. */
  private async claim(
    invitation: OpenInvitation,
    actor: Actor | null,
    mine: boolean,
  ): Promise<string> {
    if (!actor) throw new Problem('UNAUTHENTICATED');
    const { uid, role } = actor;
    const { sameness, isDonor } = await this.compare(invitation, uid);
    if (isDonor) throw new Problem('ALREADY_DONOR');
    // A newcomer's empty account resembles nobody. Administrators are who pass links on.
    const mustSay = sameness === 'different' || (sameness === 'unsure' && role === 'ADMIN');
    if (mustSay && !mine) throw new Problem('WHOSE_INVITATION');
    await this.model.updateOne({ _id: invitation._id }, { claimedBy: uid });
    return uid;
  }

  private checkPast(field: string, day: Day | undefined): void {
    const fault = day && pastDayFault(day, this.clock.today());
    if (fault) throw badField(field, fault);
  }

  private async importOf({ importId }: Invitation): Promise<DonorImport> {
    return found(await this.imports.findById(importId).lean());
  }
}
