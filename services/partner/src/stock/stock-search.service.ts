import { Injectable } from '@nestjs/common';
import type { CentreView } from '@veersetu/contracts/calls/centres';
import type { NetworkState, StockedCentre } from '@veersetu/contracts/calls/stock';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { distanceKm, type Point } from '@veersetu/domain/places/distance';
import {
  type Product,
  productKey,
  STOCK_RADIUS_KM,
  type StockLevel,
} from '@veersetu/domain/stock/stock';
import { badField } from '@veersetu/platform/calls/problem';
import { byDistance, kmFrom, SAME_PLACE_KM } from '../centres/centre-directory.js';
import { essenceOf } from '../centres/centre-names.js';
import { CentresService } from '../centres/centres.service.js';
import type { NetworkAnswer } from '../uhi/network-search.schema.js';
import { centreKeyOf, NetworkSearchesService } from '../uhi/network-searches.service.js';
import { StockSignalsService } from './stock-signals.service.js';

interface OwnWord {
  centre: CentreView;
  level: StockLevel;
  saidAt: Date;
}

function ownView({ centre, level, saidAt }: OwnWord): StockedCentre[] {
  if (level === 'none') return [];
  const { name, phone, km } = centre;
  const address = [centre.address, centre.city].filter(Boolean).join(', ');
  const source = { source: 'centre', sourceName: null, asOf: saidAt.toISOString() } as const;
  return [{ name, address, phone, km, level, units: null, ...source }];
}

/** One centre's answers, of which there is one for each preparation. The oldest dates them all. */
function networkView(origin: Point, answers: NetworkAnswer[]): StockedCentre[] {
  const [oldest] = answers.toSorted((one, other) => +one.askedAt - +other.askedAt);
  if (!oldest) return [];
  const { shelf, sourceName, askedAt } = oldest;
  const { name, address, phone, point } = shelf;
  const units = answers.reduce((sum, answer) => sum + answer.shelf.units, 0) || null;
  const source = { source: 'uhi', sourceName, asOf: askedAt.toISOString() } as const;
  return [
    { name, address, phone, km: kmFrom(origin, point), level: 'available', units, ...source },
  ];
}

/** Joins the centres' own signals and the national network's answers. */
@Injectable()
export class StockSearchService {
  constructor(
    private readonly centresService: CentresService,
    private readonly stockSignalsService: StockSignalsService,
    private readonly networkSearchesService: NetworkSearchesService,
    private readonly placeDirectory: PlaceDirectory,
  ) {}

  async near(
    pincode: string,
    city: string | undefined,
    product: Product,
  ): Promise<{ centres: StockedCentre[]; network: NetworkState }> {
    const origin = this.placeDirectory.locate(pincode, city);
    if (!origin) throw badField('pinCode', 'pincode');
    const [ownWords, { state, answers }] = await Promise.all([
      this.ownWordsNear(origin.pincode, product),
      this.networkSearchesService.lookUp(origin, product),
    ]);
    // Some centres tell the network only once a day, so a centre's own word stands in its place.
    const unspoken = answers.filter((answer) => !ownWords.some((own) => this.isOf(own, answer)));
    const byCentre = Map.groupBy(unspoken, ({ shelf }) => centreKeyOf(shelf));
    const centres = [
      ...ownWords.flatMap(ownView),
      ...[...byCentre.values()].flatMap((ofOne) => networkView(origin, ofOne)),
    ];
    return { centres: centres.sort(byDistance), network: state };
  }

  private async ownWordsNear(pincode: string, product: Product): Promise<OwnWord[]> {
    const centres = (await this.centresService.directory())
      .nearest(pincode)
      .filter(({ km }) => km !== null && km <= STOCK_RADIUS_KM);
    const signals = await this.stockSignalsService.standingAt(centres.map(({ id }) => id));
    return centres.flatMap((centre) => {
      const signal = signals.get(centre.id);
      const item = signal?.items.find((it) => productKey(it) === productKey(product));
      return signal && item ? { centre, level: item.level, saidAt: signal.saidAt } : [];
    });
  }

  private isOf({ centre }: OwnWord, { shelf }: NetworkAnswer): boolean {
    const { name, lat, lon, pinCode } = centre;
    if (!shelf.point || essenceOf(name) !== essenceOf(shelf.name)) return false;
    const point =
      lat !== null && lon !== null ? { lat, lon } : this.placeDirectory.find(pinCode ?? '');
    return point !== undefined && distanceKm(point, shelf.point) <= SAME_PLACE_KM;
  }
}
