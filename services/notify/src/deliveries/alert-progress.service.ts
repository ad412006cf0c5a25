import { Injectable } from '@nestjs/common';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { isAlert } from './alert-kinds.js';
import { DeliveryRepository, type Outcome } from './delivery.repository.js';
import type { Delivery } from './delivery.schema.js';

export interface Tried {
  delivery: Delivery;
  outcome: Outcome;
}

const hasLeft = ({ state }: Pick<Delivery, 'state'>): boolean =>
  state === 'sent' || state === 'accepted';

/** Of the tries of an alert that keeps failing, only the first is news. */
export const movesAnAlert = ({ delivery: { kind, subject }, outcome }: Tried): boolean =>
  subject !== null &&
  isAlert(kind) &&
  (outcome.state !== 'waiting' || (outcome.failures ?? 0) <= 1);

/** One donor's alert, over all of its channels. Null while one has yet to be tried, or none is left. */
function progressOf(channels: readonly Delivery[]): 'sent' | 'retrying' | 'postponed' | null {
  if (channels.some(hasLeft)) return 'sent';
  const waiting = channels.filter(({ state }) => state === 'waiting');
  if (waiting.length === 0 || waiting.some(({ lease, refs }) => !lease && !refs.followUp))
    return null;
  return waiting.some(({ failures }) => failures > 0) ? 'retrying' : 'postponed';
}

/** Tells the search what has left, so that it counts no more than that, and chooses no faster. */
@Injectable()
export class AlertProgressService {
  constructor(
    private readonly deliveryRepository: DeliveryRepository,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  /** Call this in the transaction that has saved the outcomes. */
  async publish(tries: readonly Tried[]): Promise<void> {
    const events = [];
    const bySubject = Map.groupBy(tries.filter(movesAnAlert), ({ delivery }) => delivery.subject);
    for (const [subject, ofSubject] of bySubject) {
      if (!subject) continue;
      const uidsOf = (left: boolean): string[] =>
        ofSubject
          .filter(({ outcome }) => hasLeft(outcome) === left)
          .flatMap(({ delivery }) => delivery.refs.uid ?? []);
      const progress = { sent: uidsOf(true), retrying: [] as string[], postponed: [] as string[] };
      const others = await this.deliveryRepository.findAlerts(subject, uidsOf(false));
      for (const [uid, channels] of Map.groupBy(others, ({ refs }) => refs.uid)) {
        const stage = progressOf(channels);
        if (uid && stage) progress[stage].push(uid);
      }
      if (Object.values(progress).some(({ length }) => length > 0))
        events.push({ key: subject, data: { subject, ...progress } });
    }
    if (events.length > 0) await this.outbox.addMany('alert.progressed', events);
  }

  /** The donor has answered, so what was waiting for the morning need not ring. The alert still counts. */
  noteAnswered(subject: string, uid: string): Promise<void> {
    return this.transactions.run(async () => {
      if (!(await this.deliveryRepository.dropPhoneAlerts(subject, uid))) return;
      const progress = { subject, sent: [uid], retrying: [], postponed: [] };
      await this.outbox.add('alert.progressed', subject, progress);
    });
  }
}
