/** The folder of profile photos. On its own, as a `UserProfile`, it means "no photo". */
export const PHOTO_FOLDER = '/v4/photos/';

/** What the profile reads answer for a field that the member has not filled in. */
export const PLACEHOLDERS = {
  UserName: 'Veer',
  UserAge: '00',
  UserDOB: '0000-00-00',
  UserSex: 'xxx',
  UserPhone: 'xxxxxxxxxx',
  UserPincode: '000000',
  UserCity: '',
  UserDecs: '',
  BloodGroup: '',
  UserProfile: PHOTO_FOLDER,
} as const;
