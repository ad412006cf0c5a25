const en = {
  apply: 'Apply',
  sending: 'Sending your form…',
  submitted: 'Your registration form has been submitted. Wait for the approval.',
  findCamp: 'Find a camp',
  kinds: { organization: 'Organization', camp: 'Camp', volunteer: 'Volunteer' },
  statuses: {
    cancelled: 'Cancelled',
    over: 'Over',

    pending: 'Awaiting approval',
    approved: 'Approved',
    rejected: 'Rejected',
    suspended: 'Suspended',
  },
  types: {
    'MEDICAL CARE & DRUGS': 'Medical care and drugs',
    HOSPITAL: 'Hospital',
    'NGO & INSTITUTE': 'NGO or institute',
    'CORPORATE & COMPANY': 'Corporate or company',
    OTHERS: 'Other',
  },
  facts: {
    organization: 'Organization name',
    type: 'Organization type',
    registration: 'Registration number',
    registeredOn: 'Registration date',
    address: 'Address',
    campDate: 'Camp date',
    centre: 'Blood centre',
    partner: 'For the partner',
    account: 'Account',
    sent: 'Sent',
    decided: 'Decided',
    reason: 'Reason',
  },
  organizationForm: {
    title: 'Organization registration form',
    lead: 'Become a verified partner. You get a public card, hold camps in your own name, and can ask for blood for your patients.',
    chooseType: 'Choose a type',
    registrationHint: 'Your Sanstha Aadhaar Number (SAN), or any other registration number',
    reach: 'How to reach it',
    phoneHint: 'A mobile, or a landline with its STD code',
    emailHint: 'This is shown on your public card, with your own name and photo.',
  },
  campForm: {
    title: 'Campaign registration form',
    lead: 'Hold a blood donation camp, or give your time at one.',
    you: 'About you',
    type: 'How will you take part?',
    ORGANIZATION: {
      label: 'As an organization',
      hint: 'We list your camp under your partner’s name, or else your own, and invite donors nearby.',
    },
    VOLUNTEER: { label: 'As a volunteer', hint: 'You welcome donors and check them in.' },
    name: 'Your name',
    phoneHint: 'Only our team and the camp’s crew see it.',
    whereAndWhen: 'Where and when',
    venue: 'Venue and address',
    area: 'Where you can help',
    centreHint:
      'The licensed centre that will collect. You can add it later, but the camp is listed only then.',
    host: 'In whose name is the camp?',
    ownName: 'My own',
  },
  warnings: {
    datePassed:
      'The date of this camp has passed. If you approve it, it will not be listed and nobody will be invited.',
    partnerSuspended:
      'This partner is suspended. If you approve the camp, it will not be listed until the partner is restored.',
    sameName: 'An approved partner already has this name. Check that this applicant speaks for it.',
    sameRegistration:
      'An approved partner already has this registration number. Check that this applicant speaks for it.',
  },
  mine: {
    title: 'My applications',
    none: 'You have not applied for anything yet',
    waiting: 'We will tell you the decision.',
    manage: 'Manage the camp',
    tools: 'Open the workspace',
    card: 'Public card',
    newOrganization: 'Register an organization',
    newCamp: 'Hold a camp or volunteer',
  },
  decide: {
    approve: 'Approve',
    reject: 'Reject',
    rejectTitle: 'Reject this application?',
    reasonHint: 'The applicant will read this.',
    sorry: 'Sorry',
    noCentre: 'Not named yet',
    help: 'Need help?',
    chat: 'Chat with us',
    organization: {
      title: 'Approval for the collaboration or partnership with VeerSetu',
      subtitle: 'Organization request | Partners collaboration',
      note: 'Take any decision after the verification of the requested organization.',
      approved: 'The organization request has been approved, to be the partner of VeerSetu.',
      rejected: 'The organization request has been rejected.',
    },
    camp: {
      title: 'Approval for organizing a blood campaign',
      subtitle: 'Campaign request | Partner organization',
      note: 'Take any decision after the verification of the organization and discussion with the team.',
      approved: 'The request for organizing a campaign has been approved.',
      rejected: 'The request for organizing a campaign has been rejected.',
    },
    volunteer: {
      title: 'Approval for volunteering in a blood campaign',
      subtitle: 'Volunteer request | Campaign partner',
      note: 'Take any decision after the verification of the volunteer.',
      approved: 'The request for volunteering in a campaign has been approved.',
      rejected: 'The request for volunteering in a campaign has been rejected.',
    },
  },
  verify: {
    title: 'Organization verification',
    seal: 'Verified partner',
    registeredBy: 'Registered by',
    registration: 'Organization SAN',
    email: 'Organization email',
  },
  codes: {
    ALREADY_DECIDED: 'Already decided. The first decision stands.',
    APPLICATION_UNKNOWN: 'We cannot find this application.',
    OWN_APPLICATION: 'This is your own application, so another administrator must decide.',
    PARTNER_UNKNOWN: 'No organization has this verification id.',
    PARTNER_SUSPENDED: 'This organization is not a verified partner at present.',
  },
  needsEmail:
    "An organization's owner never logs in by SMS alone, so your account needs an email address first.",
  addEmail: 'Add an email address',
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    applications: typeof en;
  }
}
