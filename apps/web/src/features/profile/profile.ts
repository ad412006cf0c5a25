import type { ProfileDetails } from '@veersetu/contracts/calls/profiles';
import { PLACEHOLDERS } from '@veersetu/contracts/placeholders';
import { SEXES, type Sex } from '@veersetu/domain/accounts/person';
import { parseBloodGroup } from '@veersetu/domain/input/blood-group';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import type { Day } from '@veersetu/domain/time/days';

/** The profile in the product's words. What has not been filled in is undefined. */
export interface Profile {
  complete: boolean;
  name?: string;
  birthDay?: Day;
  age?: number;
  sex?: Sex;
  phone?: string;
  pincode?: string;
  city?: string;
  about?: string;
  photo?: string;
  bloodGroup?: BloodGroup;
  groupVerified: boolean;
  bombay: boolean;
  email?: string;
  pendingEmail?: string;
}

export function readProfile(details: ProfileDetails, complete: boolean): Profile {
  const filled = (key: keyof typeof PLACEHOLDERS): string | undefined =>
    details[key] === PLACEHOLDERS[key] ? undefined : details[key];
  return {
    complete,
    // Veer is also a real name.
    name: complete ? details.UserName : filled('UserName'),
    birthDay: filled('UserDOB'),
    age: filled('UserDOB') ? Number(details.UserAge) : undefined,
    sex: SEXES.find((sex) => sex === details.UserSex),
    phone: filled('UserPhone'),
    pincode: filled('UserPincode'),
    city: filled('UserCity'),
    about: filled('UserDecs'),
    photo: filled('UserProfile'),
    bloodGroup: parseBloodGroup(details.BloodGroup),
    groupVerified: details.bloodGroupVerified,
    bombay: details.bombay,
    email: details.UserMail || undefined,
    pendingEmail: details.pendingEmail ?? undefined,
  };
}

/** Stars stand in for the third to the fifth character before the @. */
export const maskEmail = (email: string): string => email.replace(/^([^@]{1,2})[^@]{0,3}/, '$1***');

/** A day as people type it here. */
export const dayFirst = (day: Day | undefined): string => day?.split('-').reverse().join('/') ?? '';
