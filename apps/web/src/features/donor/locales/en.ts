const en = {
  title: 'Donate blood',
  lead: 'Who needs you, when you can give, and what you have given.',
  pledge: 'You said yes',
  asked: {
    title: 'Did you donate?',
    text: 'You said yes to a patient at {{hospital}}, {{city}}.',
    yes: 'Yes, I donated',
    no: 'No, I did not',
    thanks: 'Thank you',
    afterYes: 'We have asked the family to confirm it. Your certificate comes when they do.',
    afterNo: 'We have noted that.',
  },
  claim: {
    title: 'Is this certificate yours?',
    text: 'A blood-group certificate ({{group}}) came with a RapidPass for {{hospital}} under your address ({{time}}). It joins your profile only if you say so.',
    look: 'See the file',
    mine: 'It is mine',
    notMine: 'Not mine: delete it',
    added: 'The certificate is now part of your profile.',
    deleted: 'The certificate has been deleted.',
  },
  nearby: {
    title: 'Patients near you',
    none: 'No request nearby that you can serve today',
    noneText: 'While your alerts are on, we tell you when there is one.',
  },
  next: {
    title: 'When you can next give',
    today: 'Today',
    tooOld: 'Past the age limit',
    onHold: 'Cannot give',
    incomplete: 'We need your details and your blood group before we can match you with a patient.',
    complete: 'Complete your profile',
    waitUntil: 'You asked to wait until {{day}} ({{what}}).',
    waitOpen:
      'You told us that you cannot give, with no end date ({{what}}). We are not asking you.',
    removeWait: 'It is over, or was a mistake: remove it',
    centreDecides: 'The blood centre checks your health on the day, and has the last word.',
    addWait: 'Been ill, or had treatment?',
  },
  donations: {
    title: 'My donations',
    none: 'No donations yet',
    noneText: 'Each confirmed donation appears here with its certificate.',
    certificate: 'Certificate',
    record: 'I donated elsewhere',
    recordText: 'We will not ask you again until you have rested. It brings no certificate.',
    when: 'When did you give?',
    what: 'What did you give?',
    removeTitle: 'Remove this donation?',
    removeText: 'Remove it only if it was a mistake. Without it we may ask you to give too soon.',
    status: {
      confirmed: 'Confirmed',
      claimed: 'Waiting for the family',
      selfRecorded: 'Added by you',
      revoked: 'Revoked',
    },
  },
  choices: {
    title: 'Your choices',
    alerts: 'Alerts',
    alertsHint: 'A message when a patient nearby needs your blood',
    on: 'On',
    paused: 'Paused',
    off: 'Off',
    until: 'Start again on',
    distance: 'How far can you travel?',
    distanceHint: 'At {{limits.searchKm}} km, we may ask from further when nobody nearer can give.',
    upTo: 'Up to {{km}} km',
    card: 'Your public card',
    cardHint:
      'Whoever scans your certificate sees your name, age, gender, blood group and number of donations. Never your phone or address.',
    photo: 'Show my photo',
    birthDay: 'Show my full date of birth',
    save: 'Save choices',
    saved: 'Your choices are saved.',
    quiet: 'Your alerts are resting until {{time}}.',
    resume: 'Start them again now',
    helplines: 'Helplines may ring me',
    helplinesHint:
      'Only helplines that we have checked see your name and number, and only when a patient near you needs your blood.',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    donor: typeof en;
  }
}
