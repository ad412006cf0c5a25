import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Attendance } from '@veersetu/domain/camps/camps';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import type { DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Attendee, type Person } from './attendee.schema.js';

@Injectable()
export class AttendeesRepository {
  constructor(@InjectModel(Attendee.name) private readonly attendeeModel: Model<Attendee>) {}

  findById(id: string): Promise<Attendee | null> {
    return this.attendeeModel.findById(id).lean();
  }

  findAtCamp(campId: string): Promise<Attendee[]> {
    return this.attendeeModel.find({ campId }).lean();
  }

  findMember(campId: string, uid: string): Promise<Attendee | null> {
    return this.attendeeModel.findOne({ campId, uid }).lean();
  }

  /** A visit counts as theirs by the uid or the e-mail address. Never by a phone, which nobody has proved. */
  findVisitsOf({ uid, mark }: DataSubject): Promise<Attendee[]> {
    return this.attendeeModel
      .find({ $or: [{ uid }, ...(mark ? [{ uid: null, marks: mark }] : [])] })
      .lean();
  }

  campIdsOf(uid: string): Promise<string[]> {
    return this.attendeeModel.distinct('campId', { uid });
  }

  membersAt(campId: string): Promise<string[]> {
    return this.attendeeModel.distinct('uid', { campId, uid: { $ne: null } });
  }

  async hasDonations(campId: string): Promise<boolean> {
    return (await this.attendeeModel.exists({ campId, status: 'donated' })) !== null;
  }

  async countByStatus(campId: string): Promise<Record<Attendance, number>> {
    const counts = { coming: 0, checkedIn: 0, donated: 0, revoked: 0 };
    for (const { status } of await this.attendeeModel.find({ campId }, 'status -_id').lean()) {
      counts[status] += 1;
    }
    return counts;
  }

  async markRevoked(id: string): Promise<void> {
    await this.attendeeModel.updateOne({ _id: id }, { status: 'revoked' });
  }

  async anonymize(id: string, person: Sealed<Person>): Promise<void> {
    await this.attendeeModel.updateOne({ _id: id }, { uid: null, marks: [], person });
  }

  async delete(id: string): Promise<void> {
    await this.attendeeModel.deleteOne({ _id: id });
  }

  async deleteExpected(campId: string, uid: string): Promise<void> {
    await this.attendeeModel.deleteOne({ campId, uid, status: 'coming' });
  }
}
