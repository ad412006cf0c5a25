import { Controller } from '@nestjs/common';
import type { Parsed } from '@veersetu/contracts/calls';
import type { LinkedCentre } from '@veersetu/contracts/calls/centres';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField } from '@veersetu/platform/calls/problem';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { CentresService } from '../centres/centres.service.js';
import { CounterPolicy } from './counter.policy.js';

function hoursOf({ opens, closes, days }: Parsed<'setCentreDetails'>): LinkedCentre['hours'] {
  if (!opens && !closes) return null;
  if (!opens || !closes) throw badField(opens ? 'closes' : 'opens', 'required');
  if (closes <= opens) throw badField('closes', 'beforeOpening');
  return { opens, closes, days: [...new Set(days)].sort() };
}

@Controller()
export class CentreDetailsController {
  constructor(
    private readonly counterPolicy: CounterPolicy,
    private readonly centresService: CentresService,
    private readonly transactions: Transactions,
    private readonly auditService: AuditService,
  ) {}

  @Handles('getCentreDetails')
  async get({ actor, input }: Incoming<'getCentreDetails'>): Answer<'getCentreDetails'> {
    const counter = await this.counterPolicy.toRead(actor, input.partnerId);
    const own = await this.centresService.detailsOf(counter.centreId);
    return { phone: null, hours: null, directions: null, ...own, ...counter };
  }

  @Handles('setCentreDetails')
  async set({ actor, input }: Incoming<'setCentreDetails'>): Answer<'setCentreDetails'> {
    const { partnerId, phone = null, directions = null } = input;
    const details = { phone, directions, hours: hoursOf(input) };
    return this.transactions.run(async () => {
      const counter = await this.counterPolicy.toChange(actor, partnerId);
      const { centreId: _id, name } = counter;
      await this.centresService.setDetails({ _id, partnerId, name, suspended: false, ...details });
      await this.auditService.recordFor(partnerId, actor, 'partner.centre-details-set', partnerId);
      return { ...counter, ...details };
    });
  }
}
