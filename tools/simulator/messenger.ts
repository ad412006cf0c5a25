import type { Channel, ChannelStep } from '@veersetu/domain/matching/channel-plan';
import { mayRingAt } from '@veersetu/domain/matching/quiet-hours';
import { isFull, missingPledges } from '@veersetu/domain/requests/progress';
import { SECOND } from '@veersetu/domain/time/durations';
import type { Agenda } from './agenda.js';
import { PRICES } from './life.js';
import type { Alert } from './policy.js';

/** The product's default rates, in messages a second. */
const RATES: Record<Channel, number> = { mail: 14, push: 50, sms: 10, whatsapp: 50 };

/** The notify service's part: when each of an alert's messages leaves, if it does, and its price. */
export class Messenger {
  private readonly freeAt: Record<Channel, number> = { mail: 0, push: 0, sms: 0, whatsapp: 0 };

  constructor(private readonly agenda: Agenda) {}

  /** `arrives` is told of each message, and `isAnswered` stops those that still wait. */
  send(
    alert: Alert,
    arrives: (channel: Channel, at: number) => void,
    isAnswered: () => boolean,
  ): void {
    const { donor, request, askHours } = alert;
    let isCounted = false;
    const post = ({ channel, followUpAt }: ChannelStep): void => {
      if (!request.isOpen || isAnswered()) return;
      if (channel !== 'mail' && isFull(request)) return;
      if (followUpAt && (donor.away || missingPledges(request) === 0)) return;
      this.freeAt[channel] =
        Math.max(this.freeAt[channel], this.agenda.now) + SECOND / RATES[channel];
      request.sent.alerts += Number(!isCounted);
      request.sent.rupees += PRICES[channel];
      isCounted = true;
      alert.onSent?.(channel);
      arrives(channel, this.freeAt[channel]);
    };

    const now = new Date(this.agenda.now);
    const steps: ChannelStep[] = alert.steps ?? donor.chosen.map((channel) => ({ channel }));
    for (const step of steps) {
      const from = step.followUpAt ?? now;
      const isSilent = step.channel === 'mail' && !askHours;
      const at = Number(isSilent ? from : mayRingAt(request.neededBy, from, askHours));
      if (at <= Number(now)) post(step);
      else this.agenda.at(at, () => post(step));
    }
  }
}
