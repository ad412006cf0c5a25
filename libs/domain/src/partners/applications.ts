export const APPLICATION_KINDS = ['organization', 'camp', 'volunteer'] as const;
export type ApplicationKind = (typeof APPLICATION_KINDS)[number];

export const DECISIONS = ['approved', 'rejected'] as const;
export type Decision = (typeof DECISIONS)[number];

export const APPLICATION_STATUSES = ['pending', ...DECISIONS] as const;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];

/** What an administrator should know before approving. None of them stops an approval. */
export const APPLICATION_WARNINGS = [
  'datePassed',
  'partnerSuspended',
  'sameName',
  'sameRegistration',
] as const;
export type ApplicationWarning = (typeof APPLICATION_WARNINGS)[number];

export const ORGANIZATION_TYPES = [
  'MEDICAL CARE & DRUGS',
  'HOSPITAL',
  'NGO & INSTITUTE',
  'CORPORATE & COMPANY',
  'OTHERS',
] as const;
export type OrganizationType = (typeof ORGANIZATION_TYPES)[number];

export const ORGANIZER_TYPES = ['ORGANIZATION', 'VOLUNTEER'] as const;

/** The screen on which an administrator decides each kind. The application's id follows. */
export const DECISION_PATHS = {
  organization: '/organization/req/',
  camp: '/camp/org-req/',
  volunteer: '/camp/vol-req/',
} as const satisfies Record<ApplicationKind, string>;
