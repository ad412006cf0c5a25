import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { pastDayFault } from '@veersetu/domain/accounts/person';
import type { Day } from '@veersetu/domain/time/days';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { DonationsService } from '../donations/donations.service.js';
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
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  @Handles('describeInvitation')
  async describe({ input }: Incoming<'describeInvitation'>): Answer<'describeInvitation'> {
    const invitation = found((await this.invitations.findOpen({ _id: input.invitationId }))[0]);
    const { source, language } = await this.importOf(invitation);
    const email = found(await this.provenAddress(invitation));
    const url = this.invitations.urlOf(invitation);
    return { name: invitation.donor.name, email, source, language, url };
  }

  @Handles('getInvitation')
  async read({ input }: Incoming<'getInvitation'>): Answer<'getInvitation'> {
    const invitation = await this.invitations.open(input.token);
    const { source } = await this.importOf(invitation);
    return { ...invitation.donor, source, needsSignIn: !(await this.provenAddress(invitation)) };
  }

  /** Each step can be repeated, so sending the form again finishes an acceptance that was cut short. */
  @Handles('acceptInvitation')
  async accept({ actor, input }: Incoming<'acceptInvitation'>): Answer<'acceptInvitation'> {
    const { token, lastDonation, language, consent, ...details } = input;
    const invitation = await this.invitations.open(token);
    this.checkPast('birthDay', details.birthDay);
    this.checkPast('lastDonation', lastDonation);

    const email = await this.provenAddress(invitation);
    const account = { uid: invitation.uid, bloodGroup: details.bloodGroup, language };
    const session = email
      ? await this.serviceClient.call('addInvitedAccount', { ...account, email })
      : null;
    const uid = session?.key ?? (await this.claim(invitation, actor?.uid));

    // The rest is on record before the profile is, so no wave can find a donor who is resting.
    if (lastDonation) await this.donations.recordOwn(uid, lastDonation, 'wholeBlood');
    await this.serviceClient.call('fillInvitedProfile', { uid, ...details });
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

  /** A mailed link proves its address. That may open a new account, and never an existing one. */
  private async provenAddress({ donor: { email }, uid }: OpenInvitation): Promise<string | null> {
    if (!email) return null;
    const [member] = await this.serviceClient.call('findAccountsByEmail', { emails: [email] });
    return !member || member.uid === uid ? email : null;
  }

  /** Whoever passes links on may open one while signed in, and must not get a stranger's details. */
  private async claim(invitation: Invitation, uid: string | undefined): Promise<string> {
    if (!uid) throw new Problem('UNAUTHENTICATED');
    const { facts } = await this.serviceClient.call('describeMember', { uid });
    if (facts.complete && invitation.claimedBy !== uid) throw new Problem('ALREADY_DONOR');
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
