import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import type { CentreListSource } from '@veersetu/contracts/calls/centres';
import { CENTRE_DIRECTORY_URL } from '@veersetu/domain/places/centre-sources';
import { cityOf } from '@veersetu/domain/places/city';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import type { Day } from '@veersetu/domain/time/days';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Log } from '@veersetu/platform/logs/log';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { CentreDetails } from './centre-details.schema.js';
import { CentreDirectory } from './centre-directory.js';
import { CentreList, type Centre } from './centre-list.schema.js';
import { essenceOf, idOf } from './centre-names.js';

const CURRENT = { _id: 'current' } as const;
const ADDED = { _id: 'added' } as const;

function withOwnWord(centre: Centre, own: CentreDetails | undefined): Centre {
  if (!own) return centre;
  const phone = own.phone ? `0${own.phone}` : centre.phone;
  return { ...centre, phone, donorHours: own.hours, directions: own.directions };
}

@Injectable()
export class CentresService implements OnModuleInit {
  private cached?: { edition: string; directory: CentreDirectory };

  constructor(
    @InjectModel(CentreList.name) private readonly lists: Model<CentreList>,
    @InjectModel(CentreDetails.name) private readonly details: Model<CentreDetails>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly places: PlaceDirectory,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    if (await this.lists.exists(CURRENT)) return;
    this.log.info(
      `No blood centres are listed. Download ${CENTRE_DIRECTORY_URL} and load it with \`import centres\``,
    );
  }

  async provenance(): Promise<{ source: CentreListSource; date: Day }> {
    const list =
      (await this.lists.findOne(CURRENT, { date: 1, generated: 1 }).lean()) ??
      (await this.lists
        .findOne({ ...ADDED, centres: { $ne: [] } }, { date: 1, generated: 1 })
        .lean());
    if (!list) return { source: 'none', date: this.clock.today() };
    return { source: list.generated ? 'generated' : 'imported', date: list.date };
  }

  /** The imported list and the added centres, each with what it says of itself. */
  async directory(): Promise<CentreDirectory> {
    const stored = await this.lists.find({}, { edition: 1 }).sort({ _id: 1 }).lean();
    const edition = stored.map((list) => list.edition).join();
    if (this.cached?.edition !== edition) {
      // `current` sorts last, so it wins once it has a centre that had been added.
      const lists = await this.lists.find().sort({ _id: 1 }).lean();
      const byId = new Map(lists.flatMap(({ centres }) => centres).map((it) => [it.id, it]));
      const own = new Map(
        (await this.details.find({ suspended: false }).lean()).map((it) => [it._id, it]),
      );
      const centres = [...byId.values()].map((it) => withOwnWord(it, own.get(it.id)));
      this.cached = { edition, directory: new CentreDirectory(centres, this.places) };
    }
    return this.cached.directory;
  }

  async replace(list: Pick<CentreList, 'centres' | 'date' | 'generated'>): Promise<void> {
    await this.lists.updateOne(CURRENT, { ...list, edition: newId() }, { upsert: true });
  }

  /** Call this in a transaction. */
  async add({ name, address, pinCode, city, phone }: Parsed<'addCentre'>): Promise<Centre> {
    const place = this.places.locate(pinCode, city);
    if (!place) throw badField('pinCode', 'pincode');
    const centre: Centre = {
      ...{ id: idOf(name, pinCode), name, address, pinCode, state: place.state },
      city: city ?? cityOf(place),
      phone: phone ? `0${phone}` : null,
      ...{ category: null, lat: null, lon: null, components: null, apheresis: null, hours: null },
    };
    const { centres } = await this.directory();
    const isSame = (it: Centre): boolean =>
      it.id === centre.id || (it.pinCode === pinCode && essenceOf(it.name) === essenceOf(name));
    if (centres.some(isSame)) throw new Problem('CENTRE_LISTED');
    const added = { $push: { centres: centre }, date: this.clock.today(), edition: newId() };
    await this.lists.updateOne(ADDED, added, { upsert: true });
    return centre;
  }

  detailsOf(centreId: string): Promise<CentreDetails | null> {
    return this.details.findOne({ _id: centreId, suspended: false }).lean();
  }

  setDetails({ _id, ...details }: CentreDetails): Promise<void> {
    return this.transactions.run(async () => {
      await this.details.updateOne({ _id }, details, { upsert: true });
      await this.announce(_id);
    });
  }

  /** Donors are not held to the word of a partner that is suspended, or no longer speaks for the centre. */
  followPartner(partnerId: string, standing: 'active' | 'suspended' | 'unlinked'): Promise<void> {
    return this.transactions.run(async () => {
      const changed = await (standing === 'unlinked'
        ? this.details.findOneAndDelete({ partnerId })
        : this.details.findOneAndUpdate({ partnerId }, { suspended: standing === 'suspended' }));
      if (changed) await this.announce(changed._id);
    });
  }

  private async announce(centreId: string): Promise<void> {
    const empty = { centres: [], date: this.clock.today() };
    await this.lists.updateOne(ADDED, { edition: newId(), $setOnInsert: empty }, { upsert: true });
    await this.outbox.add('centre.changed', centreId, { centreId });
  }
}
