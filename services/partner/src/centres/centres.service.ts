import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import type { CentreListSource } from '@veersetu/contracts/calls/centres';
import { CENTRE_DIRECTORY_URL } from '@veersetu/domain/places/centre-sources';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import type { Day } from '@veersetu/domain/time/days';
import type { Answer } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { newId } from '@veersetu/platform/crypto/tokens';
import { TableError } from '@veersetu/platform/files/table/table-error';
import { Log } from '@veersetu/platform/logs/log';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { CentreDirectory } from './centre-directory.js';
import { CentreList } from './centre-list.schema.js';
import { readCentres } from './read-centres.js';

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

  async import(input: Parsed<'importCentres'>): Answer<'importCentres'> {
    const { table, skipBadRows, generated, date = this.clock.today() } = input;
    if (date > this.clock.today()) {
      throw new Problem('INVALID_INPUT', { message: `The date ${date} is in the future.` });
    }
    const file = Buffer.from(table, 'base64');
    const { centres, badRows, ignored } = await readCentres(file, this.places).catch(
      (error: unknown) => {
        if (!(error instanceof TableError)) throw error;
        throw new Problem('INVALID_INPUT', { message: error.message });
      },
    );
    const loaded = badRows.length === 0 || skipBadRows ? centres.length : 0;
    const list = { edition: newId(), date, generated, centres };
    if (loaded > 0) await this.lists.updateOne(CURRENT, list, { upsert: true });
    return { loaded, date, badRows, ignored };
  }
}
