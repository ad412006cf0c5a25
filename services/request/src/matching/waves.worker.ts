import { Injectable } from '@nestjs/common';
import {
  chooseWave,
  MAX_WAVE,
  nightShareOf,
  spareYeses,
  type Wave,
} from '@veersetu/domain/matching/choose-wave';
import { yesRateAt, type Prior } from '@veersetu/domain/matching/prior';
import { isScarce, scarcityIn, shareOfSpare } from '@veersetu/domain/matching/scarcity';
import { waveInterval, yesesWanted } from '@veersetu/domain/matching/wave-size';
import { UNVERIFIED_ALERTS } from '@veersetu/domain/requests/limits';
import { missingPledges } from '@veersetu/domain/requests/progress';
import { after } from '@veersetu/domain/time/durations';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Clock } from '@veersetu/platform/time/clock';
import { DueWork, type Due } from '@veersetu/platform/work/due-work';
import { alertsOfLate, waveRoom } from '@veersetu/domain/matching/backlog';
import { AlertsService } from '../alerts/alerts.service.js';
import { appealOf } from '../alerts/appeal.js';
import { TrackRecordsService } from '../alerts/track-records.service.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService, WAVES_QUEUE } from '../requests/requests.service.js';
import { DistrictsService } from './districts.service.js';
import { DonorSearchService, type Found } from './donor-search.service.js';
import { ListingsService } from './listings.service.js';
import { PriorsService } from './priors.service.js';
import { ShelfWavesService } from './shelf-waves.service.js';
import { TestPledgesService } from './test-pledges.service.js';

function nextWaveOf(request: BloodRequest, seen: BloodRequest, now: Date): Date {
  // A donor who turned up during the search is needed only if it ran out.
  const mayHaveMissed = request.poolExhausted && request.woken !== seen.woken;
  const isItsTurn = request.heldBack && !request.unsent?.queued;
  return mayHaveMissed || isItsTurn ? now : after(now, waveInterval(request));
}

/** Sends a request's next wave of alerts, if it needs one. The decisions are `domain/matching`'s. */
@Injectable()
export class WavesWorker extends DueWork {
  readonly queue = WAVES_QUEUE;

  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly requests: RequestsService,
    private readonly priors: PriorsService,
    private readonly districts: DistrictsService,
    private readonly search: DonorSearchService,
    private readonly alerts: AlertsService,
    private readonly listings: ListingsService,
    private readonly records: TrackRecordsService,
    private readonly shelfWaves: ShelfWavesService,
    private readonly testPledges: TestPledgesService,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {
    super();
  }

  findDue(now: Date): Promise<Due[]> {
    return this.requestsRepository.dueForWave(now);
  }

  async run(rid: string): Promise<void> {
    const now = this.clock.now();
    const seen = await this.requests.get(rid);
    if (!seen.nextWaveAt || seen.nextWaveAt > now) return;
    if (seen.test)
      return this.conclude(seen, now, (request) => this.testPledges.fill(request, now));
    if (seen.shelf) return this.conclude(seen, now, await this.shelfWaves.choose(seen, now));

    const maxSize = Math.min(
      MAX_WAVE,
      waveRoom(seen, await this.requestsRepository.queuedAlerts(), now),
    );
    const prior = await this.priors.current();
    const appeal = appealOf(seen, now);
    // No neighbouring request competes for Oh donors.
    const district = appeal.bombay ? null : await this.districts.around(seen, now);
    const scarcity = district ? scarcityIn(district, prior) : 0;
    const yeses = yesesWanted(seen, prior, scarcity, now);
    if (yeses === 0) return this.conclude(seen, now, () => undefined);
    if (maxSize === 0) return this.conclude(seen, now, (request) => void (request.heldBack = true));

    const wave = await chooseWave(await this.search.sourceFor(appeal, now), {
      need: seen,
      prior,
      yeses,
      now,
      maxSize,
    });
    await this.conclude(seen, now, (request) => {
      request.heldBack = maxSize < MAX_WAVE && !wave.exhausted && wave.yeses < yeses;
      const send = (): Promise<void> => this.send(request, wave, prior, scarcity, now);
      // Two needs of one case must not both take the last alerts under its cap.
      return request.unverified ? this.requests.withCase(request.caseId, send) : send();
    });

    // After the wave is on its way, since no donor should wait for a forecast.
    const spare = await spareYeses(await this.search.sourceFor(appeal, now), prior);
    // Those whom an unverified case may still alert are taken to be ordinary donors close by.
    const allowed = (await this.roomFor(seen)) * yesRateAt(prior, 0);
    const outlook = {
      spareYeses: Math.min(district ? shareOfSpare(spare, district, prior) : spare, allowed),
      showRate: prior.showRate,
    };
    await this.requests.noteOutlook(seen, outlook);
  }

  private async conclude(
    seen: BloodRequest,
    now: Date,
    act: (request: BloodRequest) => Promise<void> | void,
  ): Promise<void> {
    await this.requests.change(seen._id, null, async (request) => {
      // If it changed during the search it is still due, and the next run sees it as it is.
      if (request.revision !== seen.revision || request.status !== 'open') return;
      request.heldBack = false;
      await act(request);
      if (request.capped) request.heldBack = false;
      request.nextWaveAt = nextWaveOf(request, seen, now);
    });
  }

  private async send(
    request: BloodRequest,
    wave: Wave<Found>,
    prior: Prior,
    scarcity: number,
    now: Date,
  ): Promise<void> {
    request.poolExhausted = wave.exhausted;
    request.toldPoolExhausted ||= wave.exhausted && missingPledges(request) > 0;

    const room = await this.roomFor(request);
    const chances = new Map(wave.chosen.map(({ candidate, chance }) => [candidate.uid, chance]));
    const chosen = [...chances.keys()].slice(0, room);
    const sent = await this.alerts.record(appealOf(request, now), chosen, now, prior);
    request.capped = sent.length >= room;
    if (sent.length === 0) return;
    await this.records.noteAlerts(sent, prior);

    const yeses = sent.reduce((sum, { uid }) => sum + (chances.get(uid) ?? 0), 0);
    const ahead = alertsOfLate(request.waves, now);
    request.waves.push({
      at: now,
      size: sent.length,
      yeses,
      nightShare: nightShareOf(wave.chosen),
    });
    request.alerted += sent.length;
    request.unsent = await this.alerts.countUnsent(request._id);
    await this.outbox.add('wave.sent', request._id, {
      rid: request._id,
      neededBy: request.neededBy.toISOString(),
      ahead,
      scarce: isScarce(scarcity),
      alerts: await this.listings.addTo(
        sent.map(({ uid, km, notBefore }) => ({ uid, km, notBefore: notBefore?.toISOString() })),
        request,
        now,
      ),
    });
  }

  /** How many more donors may be alerted for the request's case. */
  private async roomFor({ unverified, caseId }: BloodRequest): Promise<number> {
    if (!unverified) return Infinity;
    const needs = await this.requestsRepository.ofCase(caseId);
    return Math.max(
      0,
      needs.reduce((room, { alerted }) => room - alerted, UNVERIFIED_ALERTS),
    );
  }
}
