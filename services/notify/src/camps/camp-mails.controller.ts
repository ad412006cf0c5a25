import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import type { Model } from 'mongoose';
import { Mail } from '../mail/mail.schema.js';
import { Post } from '../mail/post.js';
import { PRIORITY } from '../mail/priority.js';

/** These come in hundreds, and must not hold up an alert for a patient. */
const priority = PRIORITY.unhurried;

@Controller()
export class CampMails {
  constructor(
    @InjectModel(Mail.name) private readonly mails: Model<Mail>,
    private readonly post: Post,
  ) {}

  @OnEvent('camp.invited')
  invited(event: Event<'camp.invited'>): Promise<void> {
    const { campId, uids } = event.data;
    const refs = uids.map((uid) => ({ uid, campId }));
    return this.post.send(event, 'campInvitation', refs, { priority, subject: campId });
  }

  /** People go to a camp without saying so, so all who got an invitation are told too. */
  @OnEvent('camp.cancelled')
  async cancelled(event: Event<'camp.cancelled'>): Promise<void> {
    const { campId, involved } = event.data;
    const invited = await this.mails.find({ state: 'sent', subject: campId }, 'refs').lean();
    const uids = new Set([...involved, ...invited.flatMap(({ refs }) => refs.uid ?? [])]);
    const refs = [...uids].map((uid) => ({ uid, campId }));
    await this.post.send(event, 'campCancelled', refs, { priority });
  }
}
