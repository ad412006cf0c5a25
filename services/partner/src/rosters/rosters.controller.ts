import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Download } from '@veersetu/platform/files/download';
import { CSV_TYPE } from '@veersetu/platform/files/write-table';
import { Rosters } from './rosters.js';

@Controller()
export class RostersController {
  constructor(private readonly rosters: Rosters) {}

  @Handles('previewRoster')
  preview({ actor, input, file }: Incoming<'previewRoster'>): Answer<'previewRoster'> {
    return this.rosters.preview(actor, input.campId, file.bytes);
  }

  @Handles('importRoster')
  import({ actor, input, file }: Incoming<'importRoster'>): Answer<'importRoster'> {
    return this.rosters.import(actor, input.campId, file.bytes);
  }

  @Handles('exportRoster')
  async export({ actor, input }: Incoming<'exportRoster'>): Answer<'exportRoster'> {
    return new Download(
      await this.rosters.export(actor, input.campId),
      CSV_TYPE,
      'camp-roster.csv',
    );
  }
}
