const en = {
  yes: 'YES',
  no: 'NO',
  accept: {
    title: 'A patient needs your blood',
    arrival: 'When can you reach the hospital?',
    thisEvening: 'This evening, by 7',
    thisMorning: 'This morning, by 10',
    tomorrowMorning: 'Tomorrow morning, by 10',
    shared:
      "If you say yes, you get the patient's contact, and the family gets your name and phone number.",
    hidePhone: "I'll call them",
    hidePhoneHint: 'Keep my number hidden',
    question: "You want to donate your blood, to save someone's life. Are you sure?",
    profileFirst: 'Your profile comes first',
    profileText: 'Please update your profile to accept this request. We will bring you back here.',
    sharedLater:
      "If you say yes, you get the patient's contact and ring the family. They get your name now, and your number only once they have added the hospital's form.",
    late: 'That is after the deadline. You can still offer, but we will keep looking for someone who can come in time.',
  },
  thanks: {
    title: 'Thank you, veer',
    lead: 'Call the family now, so that they know you are coming. We are sending you a copy of this.',
  },
  card: {
    arriveBy: 'Arrive by {{time}}',
    standby: 'You are on standby',
    standbyText: 'Others said yes before you. Ask the family before you travel.',
    phoneHidden: 'The family does not have your number. They are waiting for your call.',
    calendar: 'Add to calendar',
    event: 'Donate blood',
    patient: 'Patient',
    before: 'On the day',
    advice: {
      eat: 'Eat a proper meal and drink plenty of water.',
      carry: "Carry a photo ID, and give the patient's name at the blood centre.",
      noMoney: 'Take no money, not even for travel. Being paid for blood is illegal.',
      after: 'Afterwards, ask the family to confirm it on VeerSetu. That brings your certificate.',
    },
    withdraw: 'I cannot come after all',
    ward: 'Ward or bed',
    donated: 'I donated',
    donatedTitle: 'Have you given blood for this patient?',
    donatedText: 'Your rest begins, and we ask the family to confirm it for your certificate.',
    profileTitle: 'Shall we ask you next time too?',
    profile: 'Complete your profile when you have a minute',
  },
  closed: {
    title: 'The form has been closed',
    notNow: 'Thank you for offering',
    from: 'You can give from {{day}}.',
    stay: 'Stay on this page',
    because: {
      REQUEST_UNKNOWN: 'We cannot find this request. Check that the link is complete.',
      REQUEST_ENDED: 'This blood is no longer needed. Thank you for answering.',
      REQUEST_FULL: 'Enough donors have already said yes. Thank you for answering.',
      OWN_REQUEST: 'This is your own request, so you cannot answer it.',
      KEPT_FOR_BOMBAY:
        'Others can help this patient. Your Bombay (Oh) blood is kept for patients who can take no other.',
      BLOOD_UNFIT: 'Your blood group does not fit this patient.',
      PLEDGED_ELSEWHERE: 'You have already said yes to another patient.',
      ACCOUNT_HELD:
        'Your account is held for review. We will tell you once an administrator has looked.',
      TOO_MANY_CONTACTS:
        'To protect families, a member sees the contacts of at most {{limits.contacts}} patients in a day.',
      TOO_YOUNG: 'You are not yet old enough to donate.',
      TOO_OLD: 'You are past the age limit for this kind of donation.',
      RESTING: 'Your body is still recovering from your last donation.',
      DEFERRED: 'You cannot give just now. Your Donate page says more.',
      TOO_LATE: 'Others have already offered to come after the deadline.',
    },
  },
  decline: {
    title: 'Not this time?',
    lead: 'That is all right. We will ask someone else, and send you no alerts for {{hours}} hours.',
    question: "You don't want to donate for this request. Are you sure?",
    ifYes: 'I cannot donate this time',
    ifNo: 'I want to donate',
    done: 'Thank you for telling us',
    doneText:
      'We will not ask you about this request again, and your alerts are paused for {{hours}} hours.',
    passOn: 'Pass it on to someone who can',
    changedMind: 'I have changed my mind',
  },
  health: {
    question: 'Are you fit to give?',
    clear: 'None of the above applies to me',
    rested: 'And I have not given blood in the last {{men}} days.',
    restedBySex: 'And I have not given blood in the last {{men}} days ({{women}} for women).',
    unsure: 'Something applies, or I am not sure',
    checkFirst:
      'Please do not say yes yet, since the family would wait for you. Check it with the button above, or ask the blood centre.',
  },
  whose: {
    named: 'This link answers for {{name}}.',
    unnamed: 'This link answers for the person whom we sent it to.',
    notYou: 'Not you?',
  },
  again: {
    late: 'You are due after the deadline',
    lateText:
      'The blood is needed by {{time}}, so we are still looking for someone else. Can you come sooner? If not, ask the family before you travel.',
    unconfirmed: 'Can you still come?',
    unconfirmedText:
      'The place or the time has changed. See the details below. The family does not count on you until you answer.',
    submit: 'I can come then',
  },
  newcomer: {
    lead: 'A few answers and a code. You need no account or password.',
    you: 'About you',
    name: 'Your name',
    submit: 'Yes, I will donate',
    codeTitle: 'One last step',
    codeLead:
      'Enter the code that we send you, and the family hears that you are coming. The code also makes your account.',
  },
  codes: {
    TOO_LATE:
      'Others have already offered to come after the deadline. We now need someone who can come by then.',
    STILL_LATE: 'That is after the deadline too, so nothing has changed.',
    REQUEST_FULL: 'Enough donors have said yes meanwhile. Thank you for answering.',
    ANOTHER_PERSON:
      "You are signed in to an account with another name, sex or blood group. If it is a relative's, log out and use a number of your own.",
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    pledge: typeof en;
  }
}
