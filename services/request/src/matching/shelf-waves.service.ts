import { Injectable } from '@nestjs/common';
import { bloodFits } from '@veersetu/domain/blood/compatibility';
import { chooseWave, type Wave } from '@veersetu/domain/matching/choose-wave';
import { DISTRICT_KM, scarcityIn } from '@veersetu/domain/matching/scarcity';
import {
  shelfYesesWanted,
  SHORTAGE_LASTS,
  sparingLastAlerts,
  type ShelfDistrict,
} from '@veersetu/domain/matching/shelf-appeal';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { sumOf } from '@veersetu/domain/requests/figures';
import { before } from '@veersetu/domain/time/durations';
import { Outbox } from '@veersetu/platform/events/outbox';
import { AlertsService } from '../alerts/alerts.service.js';
import { appealOf } from '../alerts/appeal.js';
import { isAppealOver } from '../requests/arrival.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { DistrictsService } from './districts.service.js';
import { DonorSearchService, type Found } from './donor-search.service.js';
import { PriorsService } from './priors.service.js';

/** Chooses a wave for a centre's appeal. The decisions are those of `domain/matching/shelf-appeal`. */
@Injectable()
export class ShelfWavesService {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly priors: PriorsService,
    private readonly districts: DistrictsService,
    private readonly search: DonorSearchService,
    private readonly alerts: AlertsService,
    private readonly places: PlaceDirectory,
    private readonly outbox: Outbox,
  ) {}

  /** Answers the step that sends the wave, for the appeal's transaction. */
  async choose(
    seen: BloodRequest,
    now: Date,
  ): Promise<(appeal: BloodRequest) => Promise<void> | void> {
    const prior = await this.priors.current();
    const district = {
      scarcity: scarcityIn(await this.districts.around(seen, now), prior),
      ...(await this.patientsAround(seen, now)),
    };
    // While any patient's alerts are waiting to leave, an appeal adds none.
    const waits = isAppealOver(seen, now) || (await this.requestsRepository.queuedAlerts()) > 0;
    const yeses = waits ? 0 : shelfYesesWanted(seen, prior, district, now);
    if (yeses === 0) return () => undefined;
    const source = await this.search.sourceFor(appealOf(seen, now), now);
    const wave = await chooseWave(sparingLastAlerts(source), { need: seen, prior, yeses, now });
    return (appeal) => this.send(appeal, wave, now);
  }

  /** Those who could be given the blood that the appeal asks for. */
  private async patientsAround(
    { anchor, bloodGroup }: BloodRequest,
    now: Date,
  ): Promise<Omit<ShelfDistrict, 'scarcity'>> {
    const near = this.places.within(anchor, DISTRICT_KM).map(({ pincode }) => pincode);
    const fits = (patient: BloodRequest): boolean => bloodFits({ bloodGroup }, patient);
    const open = await this.requestsRepository.findOpen({ anchor: near });
    const unserved = await this.requestsRepository.findUnserved(near, before(now, SHORTAGE_LASTS));
    return { patients: open.filter(fits), hadShortage: unserved.some(fits) };
  }

  /** Without a prior: how donors answer a shelf says little of how they answer a patient. */
  private async send(appeal: BloodRequest, wave: Wave<Found>, now: Date): Promise<void> {
    appeal.poolExhausted = wave.exhausted;
    const chances = new Map(wave.chosen.map(({ candidate, chance }) => [candidate.uid, chance]));
    const alerts = await this.alerts.record(appealOf(appeal, now), [...chances.keys()], now);
    if (alerts.length === 0) return;
    appeal.waves.push({
      at: now,
      size: alerts.length,
      yeses: sumOf(alerts, ({ uid }) => chances.get(uid) ?? 0),
    });
    appeal.alerted += alerts.length;
    const { _id: rid, neededBy } = appeal;
    await this.outbox.add('wave.sent', rid, {
      rid,
      neededBy: neededBy.toISOString(),
      shelf: true,
      alerts: alerts.map(({ uid, km, notBefore }) => ({
        uid,
        km,
        notBefore: notBefore?.toISOString(),
      })),
    });
  }
}
