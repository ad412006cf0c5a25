import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Download } from '@veersetu/platform/files/download';
import { CSV_TYPE } from '@veersetu/platform/files/write-table';
import { RostersService } from './rosters.service.js';

@Controller()
export class RostersController {
  constructor(private readonly rostersService: RostersService) {}

  @Handles('previewRoster')
  preview({ actor, input, file }: Incoming<'previewRoster'>): Answer<'previewRoster'> {
    return this.rostersService.preview(actor, input, file.bytes);
  }

  @Handles('importRoster')
  import({ actor, input, file }: Incoming<'importRoster'>): Answer<'importRoster'> {
    return this.rostersService.import(actor, input, file.bytes);
  }

  @Handles('exportRoster')
  async export({ actor, input }: Incoming<'exportRoster'>): Answer<'exportRoster'> {
    return new Download(
      await this.rostersService.export(actor, input.campId),
      CSV_TYPE,
      'camp-roster.csv',
    );
  }
}
