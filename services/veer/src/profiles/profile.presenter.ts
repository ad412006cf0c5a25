import type { Reply } from '@veersetu/contracts/calls';
import type { ProfileDetails } from '@veersetu/contracts/calls/profiles';
import { PHOTO_FOLDER, PLACEHOLDERS } from '@veersetu/contracts/placeholders';
import { ageOn, type Day } from '@veersetu/domain/time/days';
import { isBombay, type Profile } from './profile.schema.js';

type Card = Omit<Reply<'getPublicCard'>, 'bloodGroupVerified'>;

const fullCard = (profile: Profile, today: Day): Card => ({
  UserName: profile.name ?? PLACEHOLDERS.UserName,
  UserDOB: profile.birthDay ?? PLACEHOLDERS.UserDOB,
  UserAge: profile.birthDay ? String(ageOn(profile.birthDay, today)) : PLACEHOLDERS.UserAge,
  UserSex: profile.sex ?? PLACEHOLDERS.UserSex,
  BloodGroup: profile.bloodGroup ?? PLACEHOLDERS.BloodGroup,
  UserProfile: PHOTO_FOLDER + (profile.photoId ?? ''),
});

export function publicCard(profile: Profile, today: Day): Reply<'getPublicCard'> {
  const card = fullCard(profile, today);
  return {
    ...card,
    bloodGroupVerified: profile.bloodGroupVerified,
    UserDOB: profile.cardShowsBirthDay ? card.UserDOB : card.UserDOB.slice(0, 'YYYY'.length),
    UserProfile: profile.cardShowsPhoto ? card.UserProfile : PHOTO_FOLDER,
  };
}

export const ownDetails = (
  profile: Profile,
  { account, phone, today }: { account: Reply<'getAccount'>; phone: string | null; today: Day },
): ProfileDetails => ({
  ...fullCard(profile, today),
  UserPhone: phone ?? PLACEHOLDERS.UserPhone,
  UserPincode: profile.pincode ?? PLACEHOLDERS.UserPincode,
  UserCity: profile.city ?? PLACEHOLDERS.UserCity,
  UserDecs: profile.about ?? PLACEHOLDERS.UserDecs,
  UserMail: account.email ?? '',
  pendingEmail: account.pendingEmail,
  bloodGroupVerified: profile.bloodGroupVerified,
  bombay: isBombay(profile),
});
