import type { PastWave } from '@veersetu/domain/matching/wave-size';
import type { PledgeStatus } from '@veersetu/domain/requests/statuses';
import type { Donor } from './donor.js';
import type { Patient } from './world.js';

export interface Pledge {
  donor: Donor;
  status: PledgeStatus;
}

export interface Request extends Patient {
  isOpen: boolean;
  pledges: Pledge[];
  waves: PastWave[];
  asked: Set<Donor>;
  poolExhausted: boolean;
  /** Its own alerts, and the sum of their true chances of a yes. No policy reads these. */
  sent: { alerts: number; yeses: number };
  firstPledgeAt?: number;
  filledAt?: number;
  /** The chance of filling in time that the requester was first shown. */
  forecast?: number;
}

export class OpenRequests {
  readonly all = new Set<Request>();
  /** The units that they ask for, by pincode. */
  readonly unitsAt = new Map<string, number>();

  add(request: Request): void {
    this.all.add(request);
    this.count(request.pincode, request.units);
  }

  delete(request: Request): void {
    if (this.all.delete(request)) this.count(request.pincode, -request.units);
  }

  private count(pincode: string, units: number): void {
    this.unitsAt.set(pincode, (this.unitsAt.get(pincode) ?? 0) + units);
  }
}
