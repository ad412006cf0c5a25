const en = {
  title: 'Your profile',
  completeTitle: 'Complete your profile',
  completeLead: 'We need these details once, to know which patients you can help.',
  details: 'Your details',
  edit: 'Edit',
  save: 'Save changes',
  discard: 'Discard changes',
  saved: 'Your changes are saved.',
  fullName: 'Full name',
  nameHint: 'In any script, as it should appear on your certificates',
  sexHint: 'The rest between donations depends on it.',
  phoneHint: 'Shared only with a family that you say yes to.',
  pincodeHint: 'Where you are on most days',
  about: 'About Me',
  noAbout: 'You have not written anything yet.',
  photo: { yours: 'Your photo', change: 'Change Photo' },
  group: {
    yours: 'Your blood group',
    hint: 'Without it we cannot match you with a patient.',
    care: 'Go by a test report or a donor card, not a guess.',
    bombay: 'I have Bombay blood (Oh)',
    bombayHint:
      'Very rare. Tick this only if a laboratory has said so. You will then be alerted for Oh patients alone, anywhere in India unless you have set a shorter distance.',
    bombayAsk: 'Bombay blood (Oh)?',
    verified: 'Verified',
    correct: 'Wrong? Correct it',
    add: 'Add your blood group',
  },
  signIn: {
    title: 'Logging in',
    username: 'Username',
    change: 'Change password',
    sent: 'We have mailed you a link to set a new password.',
    set: 'Set a password',
    phone: 'Mobile number',
  },
  email: {
    hint: 'A new address takes effect once you confirm it from that mailbox.',
    proofTitle: 'Is this you?',
    proofText: 'Whoever reads the mail of {{email}} will be able to sign in as you.',
    pending: 'Open the link that we mailed to {{email}} to start using that address.',
    title: 'Confirm your new address',
    text: 'Alerts and all other mail from VeerSetu will then come here.',
    confirm: 'Use this address',
    done: 'Your address is changed',
    doneText: 'We will write to {{email}} from now on.',
    cancel: 'Cancel this change',
  },
  unsubscribe: {
    title: 'Stop donation alerts?',
    text: 'We will no longer tell you when a patient nearby needs your blood. Your account stays.',
    stop: 'Stop alerts',
    pause: 'Pause them for a while instead',
    done: 'Alerts are off',
    doneText: 'Thank you for having been ready to help.',
    turnOn: 'Turn them on again',
  },
  codes: {
    GROUP_VERIFIED: 'A verified blood group cannot be changed.',
    NO_INPUT: 'You have not changed anything.',
    PHONE_TAKEN:
      'This number logs in to another account. If that one is yours too, log in with the number and add your email address there, which joins them. A relative’s number can stay in your profile as a contact.',
    OTHER_PERSON:
      'That account is in another name, so the two cannot be joined. Relatives each keep their own.',
    HAS_EMAIL: 'Your account already has an email address.',
  },
  phoneHintProved:
    'Shared only with a family that you say yes to. Changing it here does not change the number that logs you in and gets our messages.',
  contacts: {
    phone: {
      title: 'Log in by mobile number',
      text: 'We send a code to check that the number is yours. Whoever reads its messages can then log in as you.',
      done: 'This number is now on your account.',
    },
    email: {
      title: 'Add an email address',
      text: 'We mail you a code. If you already have an account with this address, you can join the two.',
      done: 'This address is now on your account.',
    },
    otherPhone: 'Use another number',
    confirm: 'Confirm',
    join: 'Join the accounts',
    joinText:
      'This address has an account. If it is yours, and not a relative’s, join them: your number, donations and requests move to it. This cannot be undone.',
    joined: 'Your two accounts are now one.',
    proofText: 'Whoever gets the messages of {{contact}} will be able to log in as you.',
    remove: 'Remove this number',
    removeQuestion: 'Stop logging in with this number?',
    removeText:
      'Other devices that logged in with it are signed out. It stays in your profile as a contact until you change it there.',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    profile: typeof en;
  }
}
