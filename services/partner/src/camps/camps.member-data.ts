import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { REMOVED_NAME } from '@veersetu/domain/privacy/limits';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { Camp } from './camp.schema.js';
import { CampsService } from './camps.service.js';

@Injectable()
export class CampsMemberData extends MemberData {
  constructor(
    @InjectModel(Camp.name) private readonly campModel: Model<Camp>,
    private readonly campsService: CampsService,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return {
      campsOrganized: await this.campModel.find({ organizer: uid }, '-volunteers').lean(),
      campsVolunteered: await this.campModel
        .find({ 'volunteers.uid': uid }, 'day address city')
        .lean(),
    };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.campModel.updateMany({ 'volunteers.uid': uid }, { $pull: { volunteers: { uid } } });
    for (const campId of await this.campModel.distinct('_id', { organizer: uid })) {
      await this.campsService.change(campId, (camp) => this.abandon(camp));
    }
  }

  /** Nobody should travel to a camp that has no organizer. */
  private async abandon(camp: Camp): Promise<void> {
    const { _id: campId, partnerId, host } = camp;
    const callsOff =
      !camp.cancelled &&
      camp.day >= this.clock.today() &&
      !(await this.attendeesRepository.hasDonations(campId));
    await this.campModel.updateOne(
      { _id: campId },
      {
        organizer: newId(),
        host: partnerId ? host : REMOVED_NAME,
        cancelled: camp.cancelled || callsOff,
      },
    );
    if (!callsOff) return;
    const involved = (await this.campsService.involvedIn(camp)).filter(
      (uid) => uid !== camp.organizer,
    );
    await this.outbox.add('camp.cancelled', campId, { campId, involved });
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    await this.campModel.updateMany({ organizer: from }, { organizer: into });
    await this.campModel.updateMany(
      { $and: [{ 'volunteers.uid': from }, { 'volunteers.uid': { $ne: into } }] },
      { $set: { 'volunteers.$[moved].uid': into } },
      { arrayFilters: [{ 'moved.uid': from }] },
    );
  }
}
