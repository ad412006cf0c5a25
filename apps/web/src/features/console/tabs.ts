import { TIMINGS } from '../../app/timings';

export const TABS = [
  'requests',
  'reviews',
  'applications',
  'messages',
  'members',
  'donations',
  'partners',
  'imports',
  'figures',
  'report',
  'spending',
  'failures',
  'audit',
] as const;
export type Tab = (typeof TABS)[number];

/** For lists that change while an administrator is looking at them. */
export const LIVE = { everyMs: TIMINGS.slowRefresh };

export const toTab = (tab: Tab, more: Record<string, string> = {}): string =>
  `?${new URLSearchParams({ tab, ...more }).toString()}`;

export const toMember = (member: string): string => toTab('members', { member });
