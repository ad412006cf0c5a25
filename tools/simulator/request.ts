import type { PastWave, Search } from '@veersetu/domain/matching/wave-size';
import type { PledgeStatus } from '@veersetu/domain/requests/statuses';
import type { Donor } from './donor.js';
import type { Patient } from './world.js';

export interface Pledge {
  donor: Donor;
  status: PledgeStatus;
  /** The donor comes after a deadline that is still ahead. */
  late: boolean;
  reliability?: number;
}

export interface Request extends Patient {
  centre: Search['centre'];
  isOpen: boolean;
  pledges: Pledge[];
  waves: PastWave[];
  /** By the donors' ids: 1 for those who have been asked. */
  asked: Uint8Array;
  poolExhausted: boolean;
  nextWaveAt: Date | null;
  /** The alerts that reached a channel, what they cost, and the yeses that they brought. */
  sent: { alerts: number; rupees: number; yeses: number };
  firstPledgeAt?: number;
  filledAt?: number;
  /** The chance of filling in time that the requester was first shown. */
  forecast?: number;
}

export class OpenRequests {
  readonly all = new Set<Request>();
  /** Those of them that have run out of donors. */
  readonly starved = new Set<Request>();
  /** Those that closed unfilled, having run out of donors. */
  readonly unserved: Request[] = [];
  /** The units that patients ask for, by pincode. */
  readonly unitsAt = new Map<string, number>();

  add(request: Request): void {
    this.all.add(request);
    this.count(request, 1);
  }

  delete(request: Request): void {
    if (this.starved.delete(request) && request.filledAt === undefined) this.unserved.push(request);
    if (this.all.delete(request)) this.count(request, -1);
  }

  private count({ pincode, units, shelf }: Request, sign: 1 | -1): void {
    if (!shelf) this.unitsAt.set(pincode, (this.unitsAt.get(pincode) ?? 0) + sign * units);
  }
}
