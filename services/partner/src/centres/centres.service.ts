import { readFile } from 'node:fs/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import type { Answer } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { newId } from '@veersetu/platform/crypto/tokens';
import { TableError } from '@veersetu/platform/files/table/table-error';
import { DATA_FOLDER } from '@veersetu/directories/load-places';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { CentreDirectory } from './centre-directory.js';
import { CentreList } from './centre-list.schema.js';
import { readCentres } from './read-centres.js';

const BUNDLED = { file: new URL('blood-centres.csv', DATA_FOLDER), date: '2018-04-01' };
const CURRENT = { _id: 'current' } as const;

@Injectable()
export class CentresService implements OnModuleInit {
  private cached?: { edition: string; directory: CentreDirectory };

  constructor(
    @InjectModel(CentreList.name) private readonly lists: Model<CentreList>,
    private readonly places: PlaceDirectory,
    private readonly clock: Clock,
  ) {}

  /** The bundled list is loaded on the first start only, so it never replaces an imported one. */
  async onModuleInit(): Promise<void> {
    if (await this.lists.exists(CURRENT)) return;
    const { centres } = await readCentres(await readFile(BUNDLED.file));
    const list = { edition: newId(), date: BUNDLED.date, centres };
    await this.lists.updateOne(CURRENT, { $setOnInsert: list }, { upsert: true });
  }

  async directory(): Promise<CentreDirectory> {
    const { edition } = found(await this.lists.findOne(CURRENT, { edition: 1 }).lean());
    if (this.cached?.edition !== edition) {
      const list = found(await this.lists.findOne(CURRENT).lean());
      const directory = new CentreDirectory(list.centres, list.date, this.places);
      this.cached = { edition: list.edition, directory };
    }
    return this.cached.directory;
  }

  async import(input: Parsed<'importCentres'>): Answer<'importCentres'> {
    const { table, skipBadRows, date = this.clock.today() } = input;
    if (date > this.clock.today()) {
      throw new Problem('INVALID_INPUT', { message: `The date ${date} is in the future.` });
    }
    const { centres, badRows, ignored } = await readCentres(Buffer.from(table, 'base64')).catch(
      (error: unknown) => {
        if (!(error instanceof TableError)) throw error;
        throw new Problem('INVALID_INPUT', { message: error.message });
      },
    );
    const loaded = badRows.length === 0 || skipBadRows ? centres.length : 0;
    if (loaded > 0) await this.lists.updateOne(CURRENT, { edition: newId(), date, centres });
    return { loaded, date, badRows, ignored };
  }
}
