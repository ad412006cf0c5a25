import type { Channel, ChannelStep } from '@veersetu/domain/matching/channel-plan';
import type { DailyHours } from '@veersetu/domain/time/hours';
import type { Donor } from './donor.js';
import type { OpenRequests, Request } from './request.js';

export interface Alert {
  donor: Donor;
  request: Request;
  /** Other requests that it lists, which only a mail has room for. */
  also?: Request[];
  /** By default, every channel that the donor chose, at once. */
  steps?: ChannelStep[];
  /** The donor's own hours, if the policy knows of such a thing. */
  askHours?: DailyHours | null;
  onSent?: (channel: Channel) => void;
  /** Called if the donor says yes while the request is open. */
  onYes?: (channel: Channel, now: number) => void;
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
  /** How many times likelier than others it takes this donor to be to come. */
  reliabilityOf?(donor: Donor): number;
  pledgeEnded?(donor: Donor, donated: boolean, now: number): void;
}
