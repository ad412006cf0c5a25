import type { PublicCallName } from '@veersetu/contracts/calls';

/**
 * `partner` owns everything that the calls name: an organization, a request, a camp, a circle, a certificate.
 * `key` is that partner's API key, and `otherKey` the other partner's. `staff` works for `partner`,
 * `formerStaff` did until a moment ago, and `otherStaff` works for the other partner.
 */
export const CALLERS = [
  'visitor',
  'member',
  'otherPartner',
  'otherKey',
  'otherStaff',
  'formerStaff',
  'staff',
  'partner',
  'key',
  'admin',
] as const;
export type Caller = (typeof CALLERS)[number];

const SIGNED_IN: Caller[] = [
  'member',
  'otherPartner',
  'otherStaff',
  'formerStaff',
  'staff',
  'partner',
  'admin',
];
const KEYS: Caller[] = ['key', 'otherKey'];

/** Who is let in to each call. A visitor who is not gets 401, and anyone else 403. */
// prettier-ignore
export const RIGHTS: [allowed: readonly Caller[], calls: PublicCallName[]][] = [
  [CALLERS, [
    'signUp', 'checkUsername', 'requestPasswordReset', 'recoverUsername', 'checkPasswordToken',
    'setPassword', 'confirmEmail', 'login', 'requestSignInCode', 'signInWithCode', 'getPhoto',
    'unsubscribe', 'getNeed', 'getInvitation', 'declineInvitation', 'applyForRapidPass',
    'verifyDonor', 'verifyOrganization', 'listCentres', 'getCentreList', 'suggestHospitals', 'getPlace', 'findPlaces', 'listCamps',
    'contactTeam', 'reportBounce', 'getSite', 'echoAddress', 'getSignInOptions',
  ]],
  [['visitor', ...SIGNED_IN], ['acceptInvitation', 'getCamp']],
  [[...SIGNED_IN, ...KEYS], ['listRequests', 'fileRequest']],
  [SIGNED_IN, ['getOffer', 'acceptAsNewcomer']],
  [SIGNED_IN, [
    'getMyAccount', 'setLanguage', 'checkAccess', 'checkSession', 'getPersonalDetails', 'getProfile',
    'updateProfile', 'correctBloodGroup', 'getPreferences', 'updatePreferences', 'requestBlood',
    'accept', 'decline', 'answerDidYouDonate', 'getDonorStatus', 'listNearbyNeeds', 'addDeferral',
    'removeDeferral', 'endQuiet', 'listMyDonations', 'recordDonation', 'removeDonation',
    'stateDonationHistory',
    'listMyRapidPasses', 'getMyRapidPassReport', 'claimRapidPass', 'discardRapidPass',
    'registerOrganization', 'registerCamp', 'listMyApplications', 'listMyCamps', 'attendCamp',
    'skipCamp', 'leaveCamp', 'reportIssue', 'getMyPrivacy', 'giveConsent', 'exportMyData', 'eraseMe',
    'listMyDevices', 'signOutDevice', 'signOutOtherDevices', 'confirmSecondFactor',
    'removeSecondFactor', 'changePassword', 'cancelEmailChange', 'provePhone', 'removePhone', 'addEmail',
  ]],
  [SIGNED_IN, ['reportRequest', 'getMyStanding', 'listMyReports', 'withdrawReport']],
  [SIGNED_IN, ['matchInvitation', 'claimInvitation', 'declineInvitationAsMember']],
  [CALLERS, ['reportSms', 'findStock']],
  [['partner', 'staff', 'key'], ['getStockSignal', 'setStockSignal']],
  [['admin'], ['getSpending']],
  [SIGNED_IN, ['getChannels', 'updateChannels', 'addPushDevice', 'removePushDevice']],
  [['partner', 'staff', 'admin'], ['reportDonor']],
  [SIGNED_IN, ['listMyPartners', 'acceptStaffInvitation', 'declineStaffInvitation']],
  [['partner', 'staff'], [
    'listStaff', 'getCaseFile', 'updateCase', 'handOverShift', 'makeFamilyLink', 'revokeFamilyLink',
  ]],
  [['partner', 'staff', 'key'], ['listCases', 'getReport', 'exportReport']],
  [['partner', 'staff', 'admin'], ['takeBackRequest']],
  [['partner'], ['setTakesRequests']],
  [['admin'], ['getSiteReport', 'exportSiteReport']],
  [SIGNED_IN, ['listHelplines']],
  [CALLERS, ['getFamilyView']],
  // Only for the family of a request, and a key filed this one.
  [[], ['handToHelpline']],
  
  [['partner', 'staff'], [
    'importContacts', 'listContacts', 'addContact', 'replaceContact', 'removeContact', 'inviteContact',
    'getCallList', 'releaseCallList', 'recordCallOutcome', 'listCalls',
  ]],
  [['partner'], ['exportContacts']],
  [['admin'], ['getMemberCalls', 'setMemberCalls']],
  [['partner'], ['inviteStaff', 'withdrawStaffInvitation', 'confirmStaff', 'removeStaff', 'listPartnerAuditLog']],
  [['partner', 'admin'], ['downloadCertificate', 'reissueCertificate']],
  [['visitor', ...SIGNED_IN], ['getCircle']],
  [SIGNED_IN, ['createCircle', 'listMyCircles', 'joinCircle', 'leaveCircle']],
  [['partner'], ['amendCircle', 'removeCircleMember', 'closeCircle']],
  [['admin'], ['listReviews', 'listHeldMembers', 'decideReview', 'listSamePatient', 'clearSamePatient']],
  // Only for an approved volunteer, which none of the callers is.
  [[], ['joinCamp']],
  [['partner', 'staff', 'key', 'admin'], [
    'getRequest', 'getCase', 'vouchForRequest', 'addNeed',
    'amendRequest', 'markNotCome', 'markTurnedAway', 'confirmDonation', 'cancelRequest',
  ]],
  [['partner', 'staff', 'admin'], [
    'amendCamp', 'getCampDesk', 'listAttendees', 'addWalkIn', 'editAttendee',
    'checkIn', 'undoCheckIn', 'confirmCampDonation', 'previewRoster', 'importRoster', 'exportRoster',
    'cancelCamp',
  ]],
  [['partner', 'staff', 'key'], [
    'listCentreRequests', 'getCentreDetails', 'setCentreDetails', 'getCounter', 'addCounterWalkIn', 'editCounterWalkIn',
    'checkInCounterWalkIn', 'undoCounterWalkIn', 'confirmCounterWalkIn', 'turnAwayCounterWalkIn', 'markArrived', 'undoArrived',
    'listCentreDeferrals', 'liftCentreDeferral', 'listClaimableRequests', 'claimRequest', 'disclaimRequest',
    'openAppeal', 'listAppeals', 'amendAppeal',
  ]],
  [SIGNED_IN, ['listNearbyAppeals']],
  [['admin'], ['addCentre', 'listMemberDeferrals', 'liftDeferral']],
  [['partner'], [
    'createApiKey', 'listApiKeys', 'revokeApiKey', 'createWebhook', 'listWebhooks', 'removeWebhook',
  ]],
  [['admin'], [
    'checkAdministrator', 'listAllRequests', 'getRequestForm', 'widenSearch', 'closeFalseRequest',
    'getFigures', 'listIssuedDonations', 'revokeDonation', 'searchMembers', 'getMember',
    'setSuspension', 'getMemberRecord', 'waiveGap', 'getClaimedCertificate', 'verifyBloodGroup',
    'unverifyBloodGroup', 'listAuditLog', 'listFailedMails', 'retryMail', 'listDeadEvents',
    'retryDeadEvent', 'discardDeadEvent', 'importDonors', 'importList', 'listDonorImports', 'exportInvitationLinks',
    'withdrawImport', 'approveOrganization', 'rejectOrganization', 'approveCamp', 'rejectCamp',
    'approveVolunteer', 'rejectVolunteer', 'listApplications', 'getApplication', 'listPartners',
    'linkPartner', 'suspendPartner', 'restorePartner', 'listMessages', 'setMessageStatus',
    'beginSecondFactor',
  ]],
  // Last, since it ends the callers' sessions.
  [SIGNED_IN, ['logout']],
];
