/** Every address of the app. `:uid` grants nothing: the session decides who acts. */
export const PATHS = {
  login: '/',
  signUp: '/create/user',
  codeLogin: '/login/code',
  resetRequest: '/password/reset',
  recoverUsername: '/recover/user',
  setPassword: '/reset/:token',
  confirmEmail: '/confirm-email/:token',
  unsubscribe: '/unsubscribe/:token',
  home: '/home/:uid',
  profile: '/profile/:uid',

  bloodRequest: '/blood/request/:uid',
  emergency: '/emergency',
  myRequests: '/requests',
  request: '/requests/:rid',
  amendRequest: '/requests/:rid/amend',
  addNeed: '/requests/:rid/add',
  need: '/need/:rid',
  centres: '/centres',

  accept: '/ATD/:rid',
  decline: '/DTD/:rid',
  donor: '/donor',
  rapidPass: '/rapidpass',
  certificate: '/DCC/:vid',
  verifyDonor: '/donor/verify/:vid',

  registerOrganization: '/organization/:uid',
  registerCamp: '/camp/:uid',
  decideOrganization: '/organization/req/:rid',
  decideCamp: '/camp/org-req/:rid',
  decideVolunteer: '/camp/vol-req/:rid',
  verifyOrganization: '/org/verify/:vid',
  partner: '/partner/:partnerId',
  dashboard: '/dash/:uid',

  contact: '/contact/:uid',
  technicalContact: '/tech-team/contact/:uid',
  report: '/report/:uid',
  about: '/about/:uid',
  eligibility: '/ETDB/:uid',
  awareness: '/aware/:uid',
  sickleCell: '/HSCP/:uid',
  credits: '/credits',
} as const;

export type PathName = keyof typeof PATHS;
