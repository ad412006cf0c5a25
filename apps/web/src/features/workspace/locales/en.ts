const en = {
  title: 'Workspace',
  mine: 'Your organizations',
  switch: 'Change organization',
  open: 'Open the workspace',
  accept: 'Accept',
  decline: 'Decline',
  none: 'You do not work for an organization here',
  noneText:
    'If you were invited, log in with the email address or number that the invitation went to.',
  register: 'Register an organization',
  formerStaff: 'Former staff',
  standings: {
    owner: 'You are an owner.',
    staff: 'You are on the staff.',
    invited: 'It invites you to join its staff. If you accept, its owners see your name.',
    unconfirmed: 'You have accepted. You can start once an owner confirms you.',
    suspended: 'It is suspended, so its workspace is closed.',
  },
  roles: { owner: 'Owner', staff: 'Staff' },
  tabs: {
    counter: 'Counter',
    appeals: 'Appeals',
    centre: 'Blood centre',
    stock: 'Stock',
    camps: 'Camps',
    staff: 'Staff',
    audit: 'Audit log',
    integration: 'API',
    cases: 'Cases',
    report: 'Report',
    contacts: 'Contacts',
  },
  camps: {
    add: 'Plan a camp',
    none: 'No camps are planned',
    noneText: 'A camp shows here once it is approved. All staff can run its desk.',
  },
  audit: { case: 'The case', camp: 'The camp', family: 'The family' },
  staff: {
    name: 'Name',
    role: 'Role',
    actions: 'Actions',
    invite: 'Invite someone',
    send: 'Invite',
    email: 'Their email address',
    emailOrMobile: 'Their email address or mobile number',
    inviteHint: 'They see nothing until they accept and you confirm their name.',
    invited: 'Invited',
    invitedText:
      'They log in with that contact and open {{link}}. Pass the link on yourself to anyone whom you invited by number.',
    copy: 'Copy the link',
    copied: 'Copied',
    until: 'until {{time}}',
    withdraw: 'Withdraw',
    waiting: 'Waits to be confirmed',
    confirm: 'Confirm',
    confirmTitle: 'Is {{name}} the person whom you invited?',
    confirmText: 'They will see your patients, your contacts and your camps.',
    make: { owner: 'Make an owner', staff: "End the owner's role" },
    makeTitle: 'Change the role of {{name}}?',
    makeText: 'Owners manage staff, keys and webhooks, export contacts and read the audit log.',
    remove: 'Remove',
    removeTitle: 'Remove {{name}}?',
    removeText: 'Their rights end at once, and their open cases wait for a new owner.',
    removeOwnerText:
      'Their rights end at once. API keys and webhooks keep working, so revoke any that they set up for themselves.',
    leave: 'Leave',
    leaveTitle: 'Leave {{name}}?',
    leaveText: 'Your rights end at once. To come back you need a new invitation.',
  },
  codes: {
    OWNER_NEEDS_EMAIL: 'An owner needs an email address. Ask them to add one to their account.',
    LIMIT_REACHED: 'You have as many as are allowed. Remove one first.',
    LAST_OWNER: 'An organization needs an owner. Make someone else an owner first.',
  },
  intake: {
    title: 'Requests from families',
    on: 'Families can hand their own requests to you. All staff are told of each one.',
    off: 'Families are not offered your help. Turn this on only while someone watches the cases.',
    start: "Take families' requests",
    stop: 'Stop taking them',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    workspace: typeof en;
  }
}
