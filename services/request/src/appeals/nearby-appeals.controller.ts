import { Controller } from '@nestjs/common';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Clock } from '@veersetu/platform/time/clock';
import { AlertsService } from '../alerts/alerts.service.js';
import { isReady } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { refusalOf } from '../pledges/refusal.js';
import { needOf } from '../requests/request.presenter.js';
import { RequestsRepository } from '../requests/requests.repository.js';

/** Apart from the patients near a donor, so that neither is taken for the other. */
@Controller()
export class NearbyAppealsController {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly donorsRepository: DonorsRepository,
    private readonly alertsService: AlertsService,
    private readonly places: PlaceDirectory,
    private readonly clock: Clock,
  ) {}

  @Handles('listNearbyAppeals')
  async list({
    actor: { uid },
    input,
  }: Incoming<'listNearbyAppeals'>): Answer<'listNearbyAppeals'> {
    const [[donor], now] = [await this.donorsRepository.findMany([uid]), this.clock.now()];
    if (!donor || !isReady(donor)) return { items: [], total: 0 };
    const near = this.places
      .within(donor.anchor, donor.maxDistanceKm)
      .map(({ pincode }) => pincode);
    const open = await this.requestsRepository.findOpen({
      shelf: true,
      anchor: near,
      bloodGroup: donor.bloodGroup,
    });
    const alerts = await this.alertsService.between(
      [uid],
      open.map(({ _id }) => _id),
    );
    const answered = [
      donor.shelfPledge,
      ...alerts.filter((it) => it.declined).map((it) => it.subject),
    ];
    const all = open
      .filter((appeal) => !answered.includes(appeal._id) && !refusalOf(appeal, donor, now))
      .map((appeal) => ({
        ...needOf(appeal, now),
        km: this.places.kmBetween(donor.anchor, appeal.anchor),
      }))
      .sort((one, other) => one.km - other.km);
    return { items: all.slice(input.offset, input.offset + input.limit), total: all.length };
  }
}
