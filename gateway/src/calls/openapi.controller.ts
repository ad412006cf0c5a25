import { Controller, Get } from '@nestjs/common';
import { openApiDocument } from '@veersetu/contracts/openapi';
import { AppSettings } from '@veersetu/platform/settings/settings';

@Controller()
export class OpenApiController {
  private document?: object;

  constructor(private readonly settings: AppSettings) {}

  @Get('openapi.json')
  read(): object {
    return (this.document ??= openApiDocument(this.settings.PUBLIC_URL));
  }
}
