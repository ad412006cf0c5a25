import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import type { Model } from 'mongoose';
import { Application } from '../applications/application.schema.js';
import { Camp } from './camp.schema.js';
import { Camps } from './camps.js';
import type { CampRole } from './roles.js';

@Injectable()
export class Volunteers {
  constructor(
    @InjectModel(Camp.name) private readonly model: Model<Camp>,
    @InjectModel(Application.name) private readonly applications: Model<Application>,
    private readonly camps: Camps,
    private readonly keyring: Keyring,
  ) {}

  /** The rid of the member's latest approved application to volunteer. */
  async approvalOf(applicant: string): Promise<string | undefined> {
    const approved = this.applications.findOne({
      applicant,
      kind: 'volunteer',
      status: 'approved',
    });
    return (await approved.sort({ submittedAt: -1 }))?._id;
  }

  join(campId: string, uid: string): Promise<void> {
    return this.camps.change(campId, async (camp) => {
      const rid = await this.approvalOf(uid);
      if (!rid) throw new Problem('FORBIDDEN', { message: 'Only approved volunteers can join.' });
      this.camps.requireListed(camp);
      if (camp.volunteers.some((volunteer) => volunteer.uid === uid)) return;
      await this.model.updateOne({ _id: campId }, { $push: { volunteers: { uid, rid } } });
    });
  }

  async leave(campId: string, uid: string): Promise<void> {
    await this.model.updateOne({ _id: campId }, { $pull: { volunteers: { uid } } });
  }

  /** The organizer can reach each volunteer, and a volunteer only the organizer. */
  async crewFor(role: CampRole, camp: Camp): Promise<{ name: string; phone: string }[]> {
    const rids = role === 'organizer' ? camp.volunteers.map(({ rid }) => rid) : [camp._id];
    const applications = await this.applications.find({ _id: rids }).lean();
    return applications.map(({ particulars }) => this.keyring.open(particulars));
  }
}
