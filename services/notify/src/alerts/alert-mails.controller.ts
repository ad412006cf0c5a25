import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Post } from '../mail/post.js';
import { PRIORITY } from '../mail/priority.js';
import { FirstAlerts } from './first-alerts.js';

@Controller()
export class AlertMails {
  constructor(
    private readonly post: Post,
    private readonly firstAlerts: FirstAlerts,
  ) {}

  @OnEvent('request.opened')
  async opened({ data, at }: Event<'request.opened'>): Promise<void> {
    if (!data.test) await this.firstAlerts.expect(data.rid, new Date(at));
  }

  @OnEvent('wave.sent')
  wave(event: Event<'wave.sent'>): Promise<void> {
    const { rid, neededBy, alerts } = event.data;
    const refs = alerts.map((alert) => ({ ...alert, rid }));
    const priority = PRIORITY.alert(new Date(neededBy));
    return this.post.send(event, 'alert', refs, { priority, subject: rid });
  }

  @OnEvent('rapidpass.applied')
  rapidPass(event: Event<'rapidpass.applied'>): Promise<void> {
    return this.post.send(event, 'rapidPass', [event.data]);
  }
}
