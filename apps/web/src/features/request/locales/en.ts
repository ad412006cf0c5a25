const en = {
  backToRequest: 'Back to the request',
  form: {
    title: 'Ask for blood',
    lead: "Keep the hospital's blood request form at hand. We start asking donors as soon as you send this.",
    patient: 'The patient',
    imThePatient: "I'm the Patient",
    filled: 'Filled in from your profile.',
    profileIncomplete: 'Your profile is not complete, so please fill in the rest by hand.',
    patientName: "Patient's name",
    relation: 'Who is the patient to you?',
    choose: 'Choose',
    phoneHint: 'Donors who say yes will call this number.',
    blood: 'The blood',
    group: "Patient's blood group",
    componentHint: "Copy it from the doctor's slip.",
    units: 'How many units?',
    howSoon: 'How soon?',
    bombay: 'The patient has Bombay blood (Oh)',
    bombayHint:
      'Very rare. Tick this only if the blood bank has said so: ordinary O donors will then not be asked for blood or red cells.',
    anyGroup: 'The hospital takes donors of any group',
    anyGroupHint: 'Tick this if they asked for replacement donors. Many more people can then help.',
    hospital: 'The hospital',
    document: "Hospital's blood transfusion form",
    documentHint: 'It shows that the need is real. Donors never see it.',
    privacy: "The patient's details and your number go only to donors who say yes.",
    submit: 'Send the request',
    sending: 'Sending your request…',
    ageHint: 'In years. For a baby, write 0.',
    ward: 'Ward or bed',
    documentLater: 'No form yet? Send the request now, and add it later.',
    birthDayOrAge: 'Give the date of birth, or the age below.',
    ageInstead: 'In years, if you do not know the date of birth.',
  },
  relations: {
    mother: 'My mother',
    father: 'My father',
    daughter: 'My daughter',
    son: 'My son',
    sister: 'My sister',
    brother: 'My brother',
    aunty: 'My aunty',
    uncle: 'My uncle',
    friend: 'My friend',
    self: 'Myself',
    unknown: 'Someone else, or unknown',
  },
  sent: { title: 'Request sent', text: 'We are asking donors near the hospital now.' },
  tooSoon: {
    title: 'You already have a request',
    text: 'You must wait at least {{limits.gapHours}} hours between requests. You can send another from {{time}}.',
    instead: 'For the same patient, you can add a need right now, also if that request has ended.',
    open: 'Open my request',
  },
  emergency: {
    first: 'Step 1 of 2',
    second: 'Step 2 of 2',
    title: 'Need blood now',
    lead: 'Tell us who needs it. You need no account, password or hospital form.',
    continue: 'Continue',
    confirmTitle: 'One last step',
    confirmLead:
      'Your request is not sent yet. Enter the code that we send you, and it goes at once. The code also makes your account.',
    back: 'Back to the form',
  },
  amend: {
    title: 'Change the request',
    lead: 'The search carries on with the new details.',
    releases:
      'Donors who no longer fit are released. If you move to another town, or need it before they can come, we ask them again and look for others.',
    deadline: 'It is now needed by {{time}}.',
    unchanged: 'No change',
    newForm: 'A new form from the hospital',
    submit: 'Save changes',
    done: 'The request has been changed.',
    wholeCase:
      "The patient, the phone, the blood group and the hospital change for all of this patient's open needs.",
  },
  add: {
    title: 'Add another need',
    lead: 'Ask for more blood for {{name}} at {{hospital}}. It gets a search of its own.',
  },
  list: {
    title: 'My requests',
    none: 'You have not asked for blood',
    noneText: 'If you ever need to, you can follow each request here.',
    progress: 'Donors coming: {{pledged}} · Units given: {{given}} of {{units}}',
  },
  live: {
    title: 'Blood for {{name}}',
    alerted: 'Donors alerted',
    pledged: 'Donors coming',
    given: 'Units given',
    updating: 'Live',
    unsent: 'Alerts still to go out: {{unsent}}',
    nextWave: 'We ask more donors {{time}}',
    share: 'Ask your own circle too',
    details: 'Your request',
    forgotten: 'Deleted for privacy',
    closes: 'Closes',
    ended: 'Ended',
    closedAsFalse: 'An administrator closed it as false. If that is a mistake, please contact us.',
  },
  chance: {
    likely: 'We will probably find enough donors in time',
    likelyNext:
      'Keep your phone on, and ring each donor who says yes. Ask the hospital’s blood centre too.',
    uncertain: 'We may not find enough donors in time',
    uncertainNext:
      'Call the blood centres now, and share this request with family and friends. We will keep asking.',
    unlikely: 'We are unlikely to find enough donors in time',
    unlikelyNext:
      'Do not wait for us. Call the blood centres now, tell the doctor, and share this request. We will keep asking.',
    estimate: 'This is an estimate, and it changes as donors answer.',
    centres: 'Blood centres near the hospital',
  },
  stages: {
    circle: {
      title: 'We are asking your care circle',
      text: 'If its members cannot cover this, we will ask other donors near the hospital.',
    },
    searching: {
      title: 'We are asking donors',
      text: 'You can close this page. We will tell you as soon as someone says yes.',
    },
    covered: {
      title: 'Help is on the way',
      text: 'Enough donors have said yes, and can come in time. Talk to them. If one cannot give, mark it here and we ask others at once.',
    },
    backlog: {
      title: 'Our alerts are going out slowly',
      text: 'We cannot send them as fast as you need just now, and we keep trying. Do not wait for us: share the link and call the blood centres.',
    },
    exhausted: {
      title: 'We have asked everyone in reach',
      text: 'They may still answer, and we will ask anyone who becomes available. Do not wait: share the link and call the blood centres below.',
    },
    fulfilled: {
      title: 'All the blood has been given',
      text: 'We have thanked your donors. We wish the patient a good recovery.',
    },
    cancelled: {
      title: 'This request is cancelled',
      text: 'We have stopped asking, and told any donor who had said yes.',
    },
    expired: {
      title: 'This request has expired',
      text: 'If blood is still needed, add another need.',
    },
    capped: {
      title: "We need the hospital's form to ask more donors",
      text: 'Those whom we asked may still answer. Add the form below, and call the blood centres too.',
    },
    overdue: {
      title: 'The deadline has passed',
      text: 'Not all the blood is marked as given. The request stays open, but do not wait for us: call the blood centres now. If the doctor has given a new time, change the request.',
    },
    moved: {
      title: 'This transfusion has moved',
      text: 'We have told its donors, and will ask again nearer the new day.',
    },
  },
  circle: {
    open: 'Open the care circle',
    carries: 'A change also holds for the later transfusions. Cancelling skips only this one.',
  },
  next: {
    title: 'What happens next',
    askBombay: 'We ask Oh donors across India, and have told our administrators.',
    ask: 'We ask the closest matching donors first, then widen the search, up to {{limits.searchKm}} km.',
    call: 'A donor who says yes appears on this page. Talk to them, and never pay anyone.',
    confirm:
      'When they have given, tap "Donated" so that they get their certificate. If they cannot give, tell us and we ask someone else.',
  },

  pledge: {
    arrived: 'Has arrived at the blood centre',
    title: 'Your donors',
    standby: 'Standby',
    standbyText: 'Ready to come if another donor cannot give.',
    arrives: 'Expected by {{time}}',
    thanked: 'We send them their certificate.',
    willCall: 'This donor will call you. Keep your phone close.',
    claims: '{{name}} says that they donated. Please confirm it if they did.',
    whatHappened: 'What happened with {{name}}?',
    findAnother: 'Yes, free the place',
    status: {
      pledged: 'Coming',
      donated: 'Gave blood',
      withdrawn: 'Withdrew',
      lapsed: 'Time passed',
      notCome: 'Did not come',
      turnedAway: 'Turned away',
      released: 'Released',
    },
    donated: {
      action: 'Donated',
      title: 'Did {{name}} donate?',
      text: 'Confirm only once they have given. They get a certificate, and you cannot undo it.',
      when: 'The day, if it was not today',
      what: 'What did they give?',
      confirm: 'Confirm donation',
    },
    notCome: {
      action: 'Did not come',
      title: '{{name}} did not come?',
      text: 'We will free their place at once and look for another donor.',
      before: 'This donor was marked as not having come, and has said yes again.',
    },
    turnedAway: {
      action: 'Turned away',
      title: 'Did the centre turn {{name}} away?',
      text: "We will look for another donor at once, and pause this donor's alerts for a while.",
      before: 'The centre turned this donor away earlier, and they have said yes again.',
    },
    saysDonated: 'Says they gave',
    late: 'Late',
    lateText: 'This is after your deadline, so we do not count this donor and keep looking.',
    unconfirmed: 'Asked again',
    unconfirmedText:
      'The place or the time has changed. We do not count this donor until they say yes again.',
  },
  codes: {
    INVALID_UNITS: 'You cannot request more than {{limits.units}} units of blood.',
    TOO_MANY_NEEDS: 'You can add at most {{limits.addedNeeds}} needs in a day.',
    OWN_DONATION: 'Nobody can confirm their own donation.',
    ALREADY_DONATED: 'This donation has already been confirmed.',
    DONATION_REVOKED: 'An administrator revoked this donation.',
    CONFIRMATION_CLOSED: 'This request ended too long ago to confirm a donation.',
    CLOSED_AS_FALSE:
      'This request was closed as false. Only an administrator or the blood centre can confirm a donation.',
    HELPLINE_CLOSED: 'This helpline is not taking requests just now.',
    ALREADY_HANDED_OVER: 'Another helpline has this request. Take it back first.',
  },
  addForm: {
    title: "Add the hospital's form",
    text: 'Until it is added we ask at most {{count}} donors, and they ring you: you do not see their numbers.',
    submit: 'Add the form',
    vouch: 'I have checked that this need is real',
  },
  otherNeeds: {
    title: "This patient's other needs",
    differ:
      'These needs do not agree on the patient, the phone, the blood group or the hospital. Open the one that is right, and use its details for all.',
    agree: "Use this page's details for all",
  },
  close: {
    action: 'Close the request',
    title: 'Close this request?',
    confirm: 'Close it',
    save: 'Save',
    why: 'What happened?',
    reason: 'Reason',
    giveReason: 'Say what happened',
    changeReason: 'Correct the reason',
    text: 'We stop asking, and tell donors who said yes not to come. Mark anyone who gave as donated, so that they get their certificate.',
    diedText:
      'We are very sorry. Everything for this patient ends, a care circle too. Donors are told only not to come, and nobody gets a reminder.',
    closed: 'This request is closed',
    closedText: 'Nobody more is asked, and donors who said yes are told not to come.',
    condolence: 'We are very sorry. Nothing more needs to be done here.',
    reasons: {
      ourDonor: 'A donor from here gave',
      stock: "Found in a blood centre's stock",
      familyDonors: "The family's own donors gave",
      noLongerNeeded: 'No longer needed',
      patientDied: 'The patient died',
      unreachable: 'The family cannot be reached',
    },
  },
  helpline: {
    title: 'Ask a helpline',
    text: 'Volunteers can ring donors for you while our alerts go on.',
    ask: 'Ask them',
    askTitle: 'Hand this request to {{name}}?',
    askText:
      "Its staff will see the patient's details, your number and your donors, and can change or close the request. You can still do everything here, and take it back.",
    with: 'Handed to {{name}}',
    withText:
      'Its staff have been told, and may ring you. They are volunteers, so go on asking your own people too.',
    takeBack: 'Take it back',
    takeBackTitle: 'Take the request back from {{name}}?',
    takeBackText:
      'Its staff stop seeing it. Our search and the donors who said yes stay as they are.',
  },
  outsideArea: {
    title: 'We have few donors there',
    text: 'Our donors are mostly in {{area}}. We take your request and ask anyone who is near, but do not wait for us: ring the blood centres too.',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    request: typeof en;
  }
}
