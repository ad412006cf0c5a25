import { Controller } from '@nestjs/common';
import type { Reply } from '@veersetu/contracts/calls';
import { CHARTED_WEEKS, figuresOf } from '@veersetu/domain/requests/figures';
import { addDays, dayOf, startOf } from '@veersetu/domain/time/days';
import { after, MINUTE } from '@veersetu/domain/time/durations';
import { Handles, type Answer } from '@veersetu/platform/calls/handles';
import { Clock } from '@veersetu/platform/time/clock';
import { RequestsRepository } from '../requests/requests.repository.js';

const WEEK_DAYS = 7;
/** Figures over this many requests are costly to read and slow to move, so they are kept a while. */
const KEPT = { from: 200, for: 5 * MINUTE };

@Controller()
export class FiguresController {
  private kept?: { figures: Reply<'getFigures'>; until: Date };

  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly clock: Clock,
  ) {}

  @Handles('getFigures')
  async figures(): Answer<'getFigures'> {
    const now = this.clock.now();
    if (this.kept && this.kept.until > now) return this.kept.figures;
    const figures = await this.read();
    if (figures.overall.requests >= KEPT.from) this.kept = { figures, until: after(now, KEPT.for) };
    return figures;
  }

  private async read(): Promise<Reply<'getFigures'>> {
    const first = addDays(this.clock.today(), 1 - CHARTED_WEEKS * WEEK_DAYS);
    const requests = await this.requestsRepository.outcomes({
      createdAt: { $gte: startOf(first) },
    });
    const starts = Array.from({ length: CHARTED_WEEKS }, (_, n) => addDays(first, n * WEEK_DAYS));
    const byWeek = Map.groupBy(requests, ({ createdAt }) => {
      const day = dayOf(createdAt);
      return starts.findLast((from) => from <= day);
    });
    return {
      overall: figuresOf(requests),
      weeks: starts.map((from) => ({ from, ...figuresOf(byWeek.get(from) ?? []) })),
    };
  }
}
