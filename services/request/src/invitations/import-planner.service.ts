import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Reply } from '@veersetu/contracts/calls';
import type { PastDonor } from '@veersetu/contracts/calls/donor-imports';
import { compareNames } from '@veersetu/domain/people/names';
import { PeopleIndex } from '@veersetu/domain/people/same-person';
import { merged } from '@veersetu/domain/spreadsheets/read-donors';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import type { Model } from 'mongoose';
import { Invitation } from './invitation.schema.js';
import { bearing, InvitationsService } from './invitations.service.js';

/** What a file would do. Nothing is stored yet. */
export interface ImportPlan {
  fresh: PastDonor[];
  corrections: { invitation: Invitation; donor: PastDonor }[];
  /** Unanswered invitations that went to an e-mail address which the file corrects. */
  misaddressed: string[];
  /** Everyone who was invited before, with the marks that this file knows them by. */
  known: { id: string; marks: string[] }[];
  members: number;
  /** People whose e-mail address belongs to someone else. They are invited by phone, if they have one. */
  sharing: PastDonor[];
}

/** Sorts a file's people into members, those invited before, and those who are new. */
@Injectable()
export class ImportPlannerService {
  constructor(
    @InjectModel(Invitation.name) private readonly invitationModel: Model<Invitation>,
    private readonly invitationsService: InvitationsService,
    private readonly keyring: Keyring,
  ) {}

  async plan(donors: PastDonor[], members: Reply<'findMembersByContact'>): Promise<ImportPlan> {
    const plan: ImportPlan = {
      fresh: [],
      corrections: [],
      misaddressed: [],
      known: [],
      members: 0,
      sharing: [],
    };
    const index = new PeopleIndex<(typeof members)[number]>();
    for (const member of members) index.add(member, member);
    const membersEmails = new Set(members.map(({ email }) => email));
    const invited = await this.invitationsByMark(donors);
    const earlierOf = (donor: PastDonor): Invitation[] =>
      this.invitationsService.marksOf(donor).flatMap((mark) => invited.get(mark) ?? []);

    for (const row of donors) {
      const { same, unsure } = index.find(row);
      // A member's e-mail address can have no second account, so asking its holder would lead nowhere.
      if (same.length > 0 || unsure.some(({ email }) => email && email === row.email)) {
        plan.members += 1;
        continue;
      }
      const isShared =
        row.email !== null &&
        (membersEmails.has(row.email) || earlierOf(row).some((it) => this.isRelatives(it, row)));
      if (isShared) plan.sharing.push(row);
      const donor = isShared ? { ...row, email: null } : row;
      if (donor.email ?? donor.phone) this.place(donor, earlierOf(donor), plan);
    }
    return plan;
  }

  private place(donor: PastDonor, earlier: Invitation[], plan: ImportPlan): void {
    const invitation = earlier.find(({ state }) => state !== 'open') ?? earlier[0];
    const held = invitation?.details && this.keyring.open(invitation.details);
    const isMisaddressed = held?.email && donor.email && held.email !== donor.email;
    if (invitation && isMisaddressed) plan.misaddressed.push(invitation._id);
    if (!invitation || isMisaddressed) {
      plan.fresh.push(donor);
      return;
    }

    plan.known.push({ id: invitation._id, marks: this.invitationsService.marksOf(donor) });
    if (!held) return;
    // The file wins, also with an earlier date. A link proves only the contact that it went to.
    const corrected = {
      ...merged(donor, held),
      email: held.email,
      ...(!held.email && { phone: held.phone }),
      lastDonation: donor.lastDonation ?? held.lastDonation,
    };
    if (!isDeepStrictEqual(corrected, held))
      plan.corrections.push({ invitation, donor: corrected });
  }

  private isRelatives({ details }: Invitation, donor: PastDonor): boolean {
    const held = details && this.keyring.open(details);
    return held?.email === donor.email && compareNames(held.name, donor.name) === 'different';
  }

  private async invitationsByMark(donors: PastDonor[]): Promise<Map<string, Invitation[]>> {
    const marks = donors.flatMap((donor) => this.invitationsService.marksOf(donor));
    const byMark = new Map<string, Invitation[]>();
    for (const invitation of await this.invitationModel.find(bearing(marks)).lean()) {
      for (const mark of new Set([invitation.fingerprint, ...(invitation.marks ?? [])]))
        byMark.set(mark, [...(byMark.get(mark) ?? []), invitation]);
    }
    return byMark;
  }
}
