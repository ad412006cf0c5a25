import { LEARNING } from '@veersetu/domain/matching/limits';
import { BAND_EDGES, learnPrior, type Prior } from '@veersetu/domain/matching/prior';
import { DAY } from '@veersetu/domain/time/durations';

export interface SentAlert {
  at: number;
  band: number;
  willingness: number;
  saidYes: boolean;
}

/** The service learns every few minutes. Doing so less often here only costs a policy a little. */
const relearnAfter = (age: number): number => Math.min(DAY, Math.max(LEARNING.every, age / 10));

/** What a platform has seen of its alerts and pledges, and the prior that it learns from them. */
export class Outcomes {
  readonly pledges = { tries: 0, hits: 0 };
  readonly sent: SentAlert[] = [];
  private learned?: { prior: Prior; until: number };

  priorAt(now: number): Prior {
    if (this.learned && now < this.learned.until) return this.learned.prior;
    const end = this.sent.findLastIndex(({ at }) => at <= now - LEARNING.after) + 1;
    const alerts = BAND_EDGES.map(() => ({ tries: 0, hits: 0 }));
    for (const alert of this.sent.slice(Math.max(0, end - LEARNING.alerts), end)) {
      const tally = alerts[alert.band];
      if (!tally) continue;
      tally.tries += alert.willingness;
      tally.hits += Number(alert.saidYes);
    }
    const prior = learnPrior({ alerts, pledges: this.pledges });
    this.learned = { prior, until: now + relearnAfter(now - (this.sent[0]?.at ?? now)) };
    return prior;
  }
}
