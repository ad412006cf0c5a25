export const SEXES = ['Female', 'Male', 'Other'] as const;
export type Sex = (typeof SEXES)[number];

export const ROLES = ['USER', 'ADMIN'] as const;
export type Role = (typeof ROLES)[number];

export const LANGUAGES = ['en', 'hi'] as const;
export type Language = (typeof LANGUAGES)[number];

export const OLDEST_AGE = 120;
