import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { newId } from '@veersetu/platform/crypto/tokens';
import type { Model } from 'mongoose';
import type { CentreDirectory } from '../centres/centre-directory.js';
import { CentresService } from '../centres/centres.service.js';
import { HospitalDirectory } from './hospital-directory.js';
import { HospitalList, type Hospital } from './hospital-list.schema.js';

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
  async replace(hospitals: Hospital[], generated: boolean): Promise<void> {
    const list = { edition: newId(), generated, hospitals };
    await this.lists.updateOne(CURRENT, generated ? { $setOnInsert: list } : list, {
      upsert: true,
    });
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
