import { Controller } from '@nestjs/common';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { type Answer, Handles, type Incoming } from '@veersetu/platform/calls/handles';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { CentresService } from './centres.service.js';

@Controller()
export class CentresController {
  constructor(
    private readonly centresService: CentresService,
    private readonly transactions: Transactions,
    private readonly auditService: AuditService,
  ) {}

  @Handles('listCentres')
  async list({ input }: Incoming<'listCentres'>): Answer<'listCentres'> {
    const directory = await this.centresService.directory();
    const all = directory.nearest(input.pinCode, input.city);
    const items = all.slice(input.offset, input.offset + input.limit);
    const { source, date } = await this.centresService.provenance();
    return { items, total: all.length, dataDate: date, source };
  }

  @Handles('getCentreList')
  async describeList(): Answer<'getCentreList'> {
    return { source: (await this.centresService.provenance()).source };
  }

  @Handles('findCentre')
  async find({ input }: Incoming<'findCentre'>): Answer<'findCentre'> {
    const centre = (await this.centresService.directory()).identify(
      input.name,
      input.pinCode,
      input.city,
    );
    return { centreId: centre?.id ?? null };
  }

  @Handles('addCentre')
  add({ actor, input }: Incoming<'addCentre'>): Answer<'addCentre'> {
    return this.transactions.run(async () => {
      const centre = await this.centresService.add(input);
      await this.auditService.record(actor, 'list.centre-added', centre.id);
      return { ...centre, km: null };
    });
  }

  @Handles('describeCentre')
  async describe({ input }: Incoming<'describeCentre'>): Answer<'describeCentre'> {
    return { details: await this.centresService.detailsOf(input.centreId) };
  }
}
