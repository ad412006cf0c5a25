import { Injectable } from '@nestjs/common';
import { LEARNING } from '@veersetu/domain/matching/limits';
import { learnPrior, type Prior } from '@veersetu/domain/matching/prior';
import { after } from '@veersetu/domain/time/durations';
import { Log } from '@veersetu/platform/logs/log';
import { Clock } from '@veersetu/platform/time/clock';
import { TrackRecordsService } from '../alerts/track-records.service.js';
import { RequestsRepository } from '../requests/requests.repository.js';

/** What the platform has learned from its own outcomes. No wave waits for it to learn again. */
@Injectable()
export class PriorsService {
  private latest?: Prior;
  private staleAt = new Date(0);

  constructor(
    private readonly trackRecords: TrackRecordsService,
    private readonly requestsRepository: RequestsRepository,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async current(): Promise<Prior> {
    if (!this.latest) return this.learn();
    if (this.staleAt <= this.clock.now()) {
      this.learn().catch((err: unknown) => this.log.warn({ err }, 'The prior stays as it was'));
    }
    return this.latest;
  }

  async learn(): Promise<Prior> {
    const now = this.clock.now();
    this.staleAt = after(now, LEARNING.every);
    const [alerts, pledges] = await Promise.all([
      this.trackRecords.answersByBand(now),
      this.requestsRepository.pledgesKept(),
    ]);
    return (this.latest = learnPrior({ alerts, pledges }));
  }
}
