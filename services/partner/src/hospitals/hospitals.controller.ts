import { Controller } from '@nestjs/common';
import { type Answer, Handles, type Incoming } from '@veersetu/platform/calls/handles';
import { CentresService } from '../centres/centres.service.js';
import { HospitalsService } from './hospitals.service.js';

const SUGGESTIONS = 8;

@Controller()
export class HospitalsController {
  constructor(
    private readonly hospitalsService: HospitalsService,
    private readonly centresService: CentresService,
  ) {}

  @Handles('suggestHospitals')
  async suggest({
    input: { q, ...wanted },
  }: Incoming<'suggestHospitals'>): Answer<'suggestHospitals'> {
    if (q) {
      return (await this.hospitalsService.directory()).suggest(q, {
        ...wanted,
        limit: SUGGESTIONS,
      });
    }
    const all = wanted.pinCode
      ? (await this.centresService.directory()).nearest(wanted.pinCode)
      : [];
    const items = all.slice(0, SUGGESTIONS).map((it) => ({ ...it, kind: 'centre' as const }));
    return { items, total: all.length };
  }
}
