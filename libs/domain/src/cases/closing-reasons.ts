/** `ourDonor`: a donor who was found here, or by the helpline. */
export const CLOSING_REASONS = [
  'ourDonor',
  'stock',
  'familyDonors',
  'noLongerNeeded',
  'patientDied',
  'unreachable',
] as const;
export type ClosingReason = (typeof CLOSING_REASONS)[number];
