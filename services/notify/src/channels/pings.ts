import { Injectable } from '@nestjs/common';
import type { Need } from '@veersetu/contracts/calls/request-views';
import type { Language } from '@veersetu/domain/accounts/person';
import { mayRingAt } from '@veersetu/domain/matching/quiet-hours';
import { after, MINUTE } from '@veersetu/domain/time/durations';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import { Ledger, type Outcome } from '../mail/ledger.js';
import type { Mail } from '../mail/mail.schema.js';
import { Desk } from '../writing/desk.js';

/** An alert to a phone. Like the mail, it knows only the request's public side. */
export interface Ping {
  id: string;
  uid: string;
  language: Language;
  phone: string | null;
  need: Need;
  km: number;
  link: string;
}

/** What waits for the morning is looked at this often, since its deadline may be brought forward. */
const LOOK_AGAIN_AFTER = 20 * MINUTE;

/** What push and SMS share: whether an alert is still worth sending, and whether it may ring now. */
@Injectable()
export class Pings {
  constructor(
    private readonly ledger: Ledger,
    private readonly desk: Desk,
    private readonly clock: Clock,
  ) {}

  attempt(id: string, send: (ping: Ping) => Promise<Outcome>): Promise<void> {
    return this.ledger.attempt(id, async (owed) => {
      const ping = await this.read(owed).catch(notFoundAsNull);
      if (!ping) return { state: 'dropped' };
      const now = this.clock.now();
      const ringAt = mayRingAt(new Date(ping.need.neededBy), now);
      if (ringAt <= now) return send(ping);
      const nextLook = after(now, LOOK_AGAIN_AFTER);
      return { state: 'waiting', dueAt: ringAt < nextLook ? ringAt : nextLook };
    });
  }

  private async read({ _id: id, refs }: Mail): Promise<Ping | null> {
    const { uid, rid, km } = refs as { uid: string; rid: string; km: number };
    const [need, { language, suspended }] = await Promise.all([
      this.desk.need(rid),
      this.desk.account(uid),
    ]);
    if (suspended || need.status !== 'open' || need.full) return null;
    const { phone, facts } = await this.desk.serviceClient.call('describeMember', { uid });
    const isPaused = facts.pausedUntil !== null && facts.pausedUntil > this.clock.today();
    if (!facts.alertsOn || isPaused) return null;
    return { id, uid, language, phone, need, km, link: this.desk.url(`/ATD/${rid}`) };
  }
}
