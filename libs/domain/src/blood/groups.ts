export const BLOOD_GROUPS = ['A+', 'A-', 'B+', 'B-', 'AB+', 'AB-', 'O+', 'O-'] as const;
export type BloodGroup = (typeof BLOOD_GROUPS)[number];
export type Abo = 'A' | 'B' | 'AB' | 'O';

/** Percent of India's donors (Agrawal et al. 2014, PMC4140055). */
export const POPULATION_SHARE: Readonly<Record<BloodGroup, number>> = {
  'O+': 35.1,
  'B+': 30.5,
  'A+': 21.6,
  'AB+': 7.3,
  'O-': 2.0,
  'B-': 1.7,
  'A-': 1.2,
  'AB-': 0.4,
};

export const aboOf = (group: BloodGroup): Abo => group.slice(0, -1) as Abo;
export const isRhNegative = (group: BloodGroup): boolean => group.endsWith('-');
