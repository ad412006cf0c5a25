import { Controller } from '@nestjs/common';
import { type Answer, Handles, type Incoming } from '@veersetu/platform/calls/handles';
import { onSearch } from './catalogue.js';
import { NetworkSearchesService } from './network-searches.service.js';
import { UhiAdapter } from './uhi.adapter.js';

@Controller()
export class UhiController {
  constructor(
    private readonly uhiAdapter: UhiAdapter,
    private readonly networkSearchesService: NetworkSearchesService,
  ) {}

  @Handles('receiveUhiCatalogue')
  async receive({ input }: Incoming<'receiveUhiCatalogue'>): Answer<'receiveUhiCatalogue'> {
    const body = Buffer.from(input.body, 'base64');
    if (!this.uhiAdapter.isFromGateway(input.authorization, body)) return { refusal: 'signature' };
    const { data } = onSearch.safeParse(body.toString());
    if (!data) return { refusal: 'malformed' };
    const { context, message } = data;
    const isOurs = await this.networkSearchesService.receive(
      context.transaction_id,
      message.catalog,
    );
    return { refusal: isOurs ? null : 'unknownSearch' };
  }
}
