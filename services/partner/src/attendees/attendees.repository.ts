import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Attendance } from '@veersetu/domain/camps/camps';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import type { DataSubject, JoinedAccounts } from '@veersetu/platform/privacy/member-data';
import type { Model, QueryFilter } from 'mongoose';
import { Attendee, type Person } from './attendee.schema.js';

@Injectable()
export class AttendeesRepository {
  constructor(@InjectModel(Attendee.name) private readonly attendeeModel: Model<Attendee>) {}

  findById(id: string): Promise<Attendee | null> {
    return this.attendeeModel.findById(id).lean();
  }

  findAtCamp(campId: string): Promise<Attendee[]> {
    return this.attendeeModel.find({ campId, forgetAt: null }).lean();
  }

  findMember(campId: string, uid: string): Promise<Attendee | null> {
    return this.attendeeModel.findOne({ campId, uid, forgetAt: null }).lean();
  }

  /** A visit is theirs by the uid, or by their proved contact unless it bears another name than theirs. */
  findVisitsOf({ uid, mark, phoneMark }: DataSubject): Promise<Attendee[]> {
    const unclaimed = {
      uid: null,
      $nor: [
        { candidate: uid, namesDiffer: true },
        { candidate: uid, candidateRuledOut: true },
      ],
    };
    const ways: QueryFilter<Attendee>[] = [{ uid }];
    if (mark) ways.push({ ...unclaimed, marks: mark });
    if (phoneMark) ways.push({ ...unclaimed, marks: phoneMark, candidate: { $in: [uid, null] } });
    return this.attendeeModel.find({ $or: ways }).lean();
  }

  /** Where both accounts were at one camp, only a donation moves. */
  async move({ from, into }: JoinedAccounts): Promise<void> {
    const apart = { campId: { $nin: await this.campIdsOf(into) } };
    const given = { status: { $in: ['donated', 'revoked'] as Attendance[] } };
    await this.attendeeModel.updateMany({ uid: from, $or: [apart, given] }, { uid: into });
    await this.attendeeModel.updateMany({ candidate: from }, { candidate: into });
    await this.attendeeModel.updateMany({ confirmedBy: from }, { confirmedBy: into });
  }

  findDonationsElsewhere(campId: string, marks: string[]): Promise<Attendee[]> {
    return this.attendeeModel
      .find({ marks: { $in: marks }, status: 'donated', campId: { $ne: campId } })
      .lean();
  }

  async forgetCandidate(uid: string): Promise<void> {
    await this.attendeeModel.updateMany({ candidate: uid }, { candidate: null });
  }

  campIdsOf(uid: string): Promise<string[]> {
    return this.attendeeModel.distinct('campId', { uid, forgetAt: null });
  }

  membersAt(campId: string): Promise<string[]> {
    return this.attendeeModel.distinct('uid', { campId, uid: { $ne: null }, forgetAt: null });
  }

  async hasDonations(campId: string): Promise<boolean> {
    return (await this.attendeeModel.exists({ campId, status: 'donated' })) !== null;
  }

  async countByStatus(campId: string): Promise<Record<Attendance, number>> {
    const counts = { coming: 0, checkedIn: 0, donated: 0, revoked: 0 };
    for (const { status } of await this.attendeeModel
      .find({ campId, forgetAt: null }, 'status -_id')
      .lean()) {
      counts[status] += 1;
    }
    return counts;
  }

  async setBagNumber(id: string, bagNumber: string | null): Promise<void> {
    await this.attendeeModel.updateOne({ _id: id }, { bagNumber });
  }

  async markRevoked(id: string): Promise<void> {
    await this.attendeeModel.updateOne({ _id: id }, { status: 'revoked' });
  }

  async anonymize(id: string, person: Sealed<Person>): Promise<void> {
    await this.attendeeModel.updateOne(
      { _id: id },
      { uid: null, candidate: null, marks: [], person },
    );
  }

  async delete(id: string): Promise<void> {
    await this.attendeeModel.deleteOne({ _id: id });
  }

  async deleteExpected(campId: string, uid: string): Promise<void> {
    await this.attendeeModel.deleteOne({ campId, uid, status: 'coming' });
  }
}
