import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import { TownFinder } from '@veersetu/directories/town-finder';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import type { Answer } from '@veersetu/platform/calls/handles';
import { newId } from '@veersetu/platform/crypto/tokens';
import type { Model } from 'mongoose';
import type { CentreDirectory } from '../centres/centre-directory.js';
import { CentresService } from '../centres/centres.service.js';
import { HospitalDirectory } from './hospital-directory.js';
import { HospitalList } from './hospital-list.schema.js';
import { readHospitals } from './read-hospitals.js';

const CURRENT = { _id: 'current' } as const;

@Injectable()
export class HospitalsService {
  private cached?: {
    edition: string | undefined;
    centres: CentreDirectory;
    directory: Promise<HospitalDirectory>;
  };

  constructor(
    @InjectModel(HospitalList.name) private readonly lists: Model<HospitalList>,
    private readonly centresService: CentresService,
    private readonly places: PlaceDirectory,
    private readonly townFinder: TownFinder,
  ) {}

  /** Calls that arrive while it is being built wait for the same one. */
  async directory(): Promise<HospitalDirectory> {
    const centres = await this.centresService.directory();
    const edition = (await this.lists.findOne(CURRENT, { edition: 1 }).lean())?.edition;
    if (this.cached?.centres !== centres || this.cached.edition !== edition) {
      this.cached = { edition, centres, directory: this.load(centres) };
    }
    return this.cached.directory;
  }

  /** A generated list never replaces one that is there. */
  async import(input: Parsed<'importHospitals'>): Answer<'importHospitals'> {
    const { table, skipBadRows, generated } = input;
    const file = Buffer.from(table, 'base64');
    const { hospitals, ...report } = await readHospitals(file, this.places, this.townFinder);
    const isWanted = !generated || !(await this.lists.exists(CURRENT));
    const loaded = isWanted && (report.badRows.length === 0 || skipBadRows) ? hospitals.length : 0;
    const list = { edition: newId(), generated, hospitals };
    if (loaded > 0) await this.lists.updateOne(CURRENT, list, { upsert: true });
    return { ...report, loaded };
  }

  private async load({ centres }: CentreDirectory): Promise<HospitalDirectory> {
    try {
      const list = await this.lists.findOne(CURRENT).lean();
      return new HospitalDirectory(centres, list?.hospitals ?? [], this.places);
    } catch (error) {
      this.cached = undefined;
      throw error;
    }
  }
}
