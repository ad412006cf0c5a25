import type { Donor } from './donor.js';
import type { OpenRequests, Request } from './request.js';

export interface Alert {
  donor: Donor;
  /** The request that it is sent for, then any others that it lists. */
  requests: Request[];
  /** Called if the donor says yes while the request is open. */
  onYes?: () => void;
}

/** A way of choosing whom to alert. */
export interface Policy {
  /** The time between its looks at an open request. Without one it looks once. */
  intervalFor?(request: Request): number;
  /** Whether it takes every yes, where the others stop at the platform's limit on pledges. */
  takesEveryone?: boolean;
  /** Whether it also looks as soon as a pledge falls through. */
  reacts?: boolean;
  look(request: Request, now: number, open: OpenRequests): Alert[] | Promise<Alert[]>;
  pledgeEnded?(donated: boolean): void;
}
