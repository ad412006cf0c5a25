const en = {
  greeting: 'Hello, {{name}}',
  title: 'May we call on you when blood is needed?',
  lead: '{{source}} has you on its list of blood donors. You get no alerts unless you agree here.',
  anOrganization: 'An organization',
  address: {
    title: 'First, where alerts should go',
    text: 'We send you a code, to be sure that alerts will reach you.',
    next: 'Continue',
  },
  details: 'Check your details',
  phoneHint: 'A family sees it only when you say yes to them.',
  lastDonation: 'When did you last give blood?',
  lastDonationHint: 'Day, month and year. We leave you to rest after it.',
  consent: {
    title: 'Your consent',
    text: 'We will write to {{contact}} when a patient or a camp near you needs blood that you can give, at most {{alerts}} times in {{days}} days. You can always say no, and every alert has a link that stops them.',
    label:
      'I agree to the privacy notice, and that VeerSetu keeps these details and sends me alerts.',
  },
  join: 'Join as a donor',
  no: {
    label: 'No thanks, delete my details',
    question: 'Delete your details?',
    text: 'We delete what we were given about you, and an account if you made one just for this. We will not invite you again.',
    confirm: 'Delete my details',
  },
  joined: {
    title: 'Thank you for joining',
    text: 'We will write when someone near you needs your blood group.',
    action: 'See when I can next give',
  },
  whose: {
    title: 'Whose invitation is this?',
    notYours: 'This invitation is for {{name}}',
    text: 'You are logged in as {{account}}. If you are passing the link on, leave it unanswered. {{name}} can open it on their own phone, or here once you have logged out.',
    mine: 'It is mine: I am {{name}}',
    leave: 'Leave it unanswered',
  },
  claimed: {
    title: 'You are already a donor',
    text: 'There is nothing to fill in. If the list had your last donation, it is now in your record.',
  },
  declined: {
    title: 'Your details are deleted',
    text: 'We will not invite you again. Thank you for the blood that you have given.',
  },
  expired: {
    title: 'This invitation is no longer open',
    text: 'It has been answered, or it has expired. You can still log in, or join, with a code.',
    action: 'Continue with a code',
  },
  codes: {
    ALREADY_DONOR:
      "You are logged in as someone who is already a donor. If this invitation is another person's, log out first.",
  },
  bombay: 'I have Bombay blood (Oh)',
  bombayHint: 'Only if a blood centre has told you so.',
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    invitation: typeof en;
  }
}
