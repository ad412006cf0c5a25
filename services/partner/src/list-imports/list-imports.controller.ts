import { Controller } from '@nestjs/common';
import { OPERATOR } from '@veersetu/contracts/events/audit';
import { type Answer, Handles, type Incoming } from '@veersetu/platform/calls/handles';
import { ListImportsService } from './list-imports.service.js';

@Controller()
export class ListImportsController {
  constructor(private readonly listImportsService: ListImportsService) {}

  @Handles('importList')
  import({ actor, input, file }: Incoming<'importList'>): Answer<'importList'> {
    return this.listImportsService.import(actor, file.bytes, { ...input, generated: false });
  }

  @Handles('importListAsOperator')
  importAsOperator({ input }: Incoming<'importListAsOperator'>): Answer<'importListAsOperator'> {
    return this.listImportsService.import(OPERATOR, Buffer.from(input.table, 'base64'), input);
  }
}
