const en = {
  attendances: {
    coming: 'Expected',
    checkedIn: 'Checked in',
    donated: 'Donated',
    revoked: 'Revoked',
  },
  people: {
    title: 'People',
    walkIn: 'Add a walk-in',
    emailHint: 'The certificate goes here. Ask members for the address of their account.',
    search: 'Search by name or phone',
    none: 'Nobody is on the list yet.',
    noMatch: 'Nobody on the list matches this.',
    phoneEnd: 'Phone ends in {{phoneEnd}}',
    noEmail: 'No email for a certificate',
    checkIn: 'Check in',
    member: 'Member',
    edit: 'Edit',
    editTitle: 'Correct these details',
    editText:
      'A contact that you leave empty stays as it is. A certificate is made and mailed again.',
    undone: 'Check-in undone',
    putBack: 'Check in again',
    anotherPerson: 'This is another person: add them too',
    alreadyConfirmed:
      'Their donation is already confirmed. Any corrected details have been saved, unless they are a member’s own.',
    maybeMember:
      'A member’s account has this contact, under a name that is not quite the same. Ask {{name}}: is it their own account?',
    isMember: 'Yes, their own',
    isNotMember: 'No, someone else’s',
    despiteWarning: 'I have checked, and they did donate',
    undo: 'Undo',
    confirm: 'Confirm donation',
    confirmTitle: 'Did {{name}} donate?',
    confirmText:
      'This issues a certificate and starts the donor’s rest. Only an administrator can take it back.',
    gift: 'What they gave',
    bagNumber: 'Bag number',
    bag: 'Bag {{bagNumber}}',
    turnedAway: 'Deferred',
    verify: 'Verification page',
  },
  codes: {
    MAY_BE_LISTED:
      'Someone with this contact and a name like this is already on the list. If it is the same person, go back and edit their row.',
    ALREADY_LISTED: 'This person has another row on the list. Undo one of them.',
    MEMBERS_DETAILS: 'These are a member’s own details. Only they can change them.',
    MAY_NOT_GIVE:
      'By our records this donor could not give this on that day: they may have given recently. Check that it is the right person, and that they donated.',
    OWN_DONATION: 'Nobody can confirm their own donation.',
    ALREADY_DONATED: 'This cannot be done once a donation is confirmed.',
    DONATION_REVOKED: 'An administrator revoked this donation.',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    desk: typeof en;
  }
}
