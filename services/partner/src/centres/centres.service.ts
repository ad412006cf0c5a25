import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { CentreListSource } from '@veersetu/contracts/calls/centres';
import { CENTRE_DIRECTORY_URL } from '@veersetu/domain/places/centre-sources';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import type { Day } from '@veersetu/domain/time/days';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Log } from '@veersetu/platform/logs/log';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { CentreDirectory } from './centre-directory.js';
import { CentreList } from './centre-list.schema.js';

const CURRENT = { _id: 'current' } as const;

@Injectable()
export class CentresService implements OnModuleInit {
  private cached?: { edition: string | undefined; directory: CentreDirectory };

  constructor(
    @InjectModel(CentreList.name) private readonly lists: Model<CentreList>,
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
    const list = await this.lists.findOne(CURRENT, { date: 1, generated: 1 }).lean();
    if (!list) return { source: 'none', date: this.clock.today() };
    return { source: list.generated ? 'generated' : 'imported', date: list.date };
  }

  /** Empty until a list has been imported. */
  async directory(): Promise<CentreDirectory> {
    const stored = await this.lists.findOne(CURRENT, { edition: 1 }).lean();
    if (!this.cached || this.cached.edition !== stored?.edition) {
      const list = await this.lists.findOne(CURRENT).lean();
      const directory = new CentreDirectory(list?.centres ?? [], this.places);
      this.cached = { edition: list?.edition, directory };
    }
    return this.cached.directory;
  }

  async replace(list: Pick<CentreList, 'centres' | 'date' | 'generated'>): Promise<void> {
    await this.lists.updateOne(CURRENT, { ...list, edition: newId() }, { upsert: true });
  }
}
