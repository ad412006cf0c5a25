import { Injectable } from '@nestjs/common';
import { cityOf } from '@veersetu/domain/places/city';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Log } from '@veersetu/platform/logs/log';
import type { Site } from '../requests/patient-case.js';

@Injectable()
export class HospitalsService {
  constructor(
    private readonly places: PlaceDirectory,
    private readonly serviceClient: ServiceClient,
    private readonly log: Log,
  ) {}

  /** Places a typed hospital. This never fails: a request is worth more than its link to a centre. */
  async locate(hospital: string, typedCity: string | undefined, pincode: string): Promise<Site> {
    const place = this.places.locate(pincode);
    const city = typedCity ?? (place ? cityOf(place) : pincode);
    const found = await this.serviceClient.callIfPrompt('findCentre', {
      name: hospital,
      city,
      pinCode: pincode,
    });
    if (!found) this.log.warn('A hospital could not be looked up among the centres');
    const centreId = found?.centreId ?? null;
    return { hospital, city, pincode, centreId, anchor: this.places.anchor(pincode, city) };
  }
}
