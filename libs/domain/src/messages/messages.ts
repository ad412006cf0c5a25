export const MESSAGE_KINDS = ['contact', 'report'] as const;
export type MessageKind = (typeof MESSAGE_KINDS)[number];

export const MESSAGE_STATUSES = ['new', 'inProgress', 'closed'] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

export const ISSUE_CATEGORIES = [
  'Donor Issue',
  'Broker Issue',
  'Hospital Problem',
  'Blood Issue',
  'Employ Issue',
] as const;
export type IssueCategory = (typeof ISSUE_CATEGORIES)[number];
