export const ENDINGS = ['fulfilled', 'cancelled', 'expired'] as const;
export type Ending = (typeof ENDINGS)[number];

export const REQUEST_STATUSES = ['open', ...ENDINGS] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

/** The ways in which a pledge stops holding a place without a donation. */
export const PLEDGE_ENDINGS = ['withdrawn', 'lapsed', 'notCome', 'turnedAway', 'released'] as const;
export type PledgeEnding = (typeof PLEDGE_ENDINGS)[number];

export const PLEDGE_STATUSES = ['pledged', 'donated', ...PLEDGE_ENDINGS] as const;
export type PledgeStatus = (typeof PLEDGE_STATUSES)[number];

/** The endings that the family is still shown if the same donor says yes again. */
export const SETBACKS = ['notCome', 'turnedAway'] as const;
export type Setback = (typeof SETBACKS)[number];
