import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { detailsOf } from './circle-need.js';
import { Circle } from './circle.schema.js';
import { CirclesService } from './circles.service.js';
import { MembershipsService } from './memberships.service.js';

@Injectable()
export class CirclesMemberData extends MemberData {
  constructor(
    @InjectModel(Circle.name) private readonly model: Model<Circle>,
    private readonly circles: CirclesService,
    private readonly memberships: MembershipsService,
    private readonly keyring: Keyring,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return { circles: await this.caredForBy(uid), circlesJoined: await this.joinedBy(uid) };
  }

  override documentIds({ uid }: DataSubject): Promise<(string | null)[]> {
    return this.model.distinct('formId', { carer: uid });
  }

  private async caredForBy(carer: string): Promise<object[]> {
    return (await this.model.find({ carer }).lean()).map((circle) => {
      const { _id: circleId, createdAt, closedAt, intervalDays, nextOn, formId } = circle;
      return {
        ...{ circleId, createdAt, closedAt, intervalDays, nextOn, formId, ...detailsOf(circle) },
        patient: circle.patient && this.keyring.open(circle.patient),
      };
    });
  }

  private async joinedBy(uid: string): Promise<object[]> {
    const circles = await this.model
      .find({ $or: [{ 'members.uid': uid }, { barred: uid }] })
      .lean();
    return circles.map(({ _id: circleId, hospital, members }) => {
      const member = members.find((it) => it.uid === uid);
      if (!member) return { circleId, hospital, removed: true };
      return {
        circleId,
        hospital,
        name: this.keyring.open(member.name),
        joinedAt: member.joinedAt,
      };
    });
  }

  async erase({ uid }: DataSubject): Promise<void> {
    for (const circleId of await this.model.distinct('_id', { 'members.uid': uid })) {
      await this.memberships.leave(circleId, uid);
    }
    await this.model.updateMany({ barred: uid }, { $pull: { barred: uid } });
    for (const circleId of await this.model.distinct('_id', { carer: uid })) {
      await this.circles.change(circleId, async (circle, now) => {
        await this.circles.close(circle, 'carer', now);
        circle.carer = newId();
      });
    }
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    await this.model.updateMany({ barred: from }, { $addToSet: { barred: into } });
    for (const circleId of await this.model.distinct('_id', { carer: from })) {
      await this.memberships.leave(circleId, into);
      await this.circles.change(circleId, (circle) => {
        circle.carer = into;
      });
    }
    // A donor is in one circle at most, so where both accounts are in one, `from` leaves its own.
    const joined = await this.model.exists({
      'members.uid': from,
      carer: { $ne: into },
      barred: { $ne: into },
    });
    if (!joined || (await this.model.exists({ 'members.uid': into }))) return;
    await this.circles.change(joined._id, ({ members }) => {
      for (const member of members) if (member.uid === from) member.uid = into;
    });
  }
}
