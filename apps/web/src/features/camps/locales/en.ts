const en = {
  statuses: {
    needsCentre: 'Needs a blood centre',
    over: 'Over',
    cancelled: 'Cancelled',
    suspended: 'Suspended',
  },
  standing: {
    needsCentre:
      'Only a licensed blood centre may collect blood. This camp will be listed once it names one.',
    over: 'This camp is over.',
    cancelled: 'This camp was cancelled.',
    suspended: 'This camp is on hold. Please do not travel to it.',
  },
  list: {
    title: 'Blood donation camps',
    lead: 'Give blood near home, before anyone has to ask for it.',
    hold: 'Hold a camp',
    mine: 'My camps',
    from: 'From this date',
    search: 'Search',
    near: 'Camps near {{pinCode}}',
    all: 'All coming camps',
    none: 'No camp is planned here yet',
    noneText: 'You can give at a blood centre on any day.',
    map: 'Map of the camps',
  },
  camp: {
    title: 'Blood donation camp in {{city}}',
    desk: 'Open the camp desk',
    date: 'Date',
    hours: 'Hours',
    where: 'Where',
    host: 'Held by',
    centre: 'Blood centre',
  },
  attend: {
    title: 'Give blood here',
    shared:
      'The organizer will see your name, phone number and blood group. Volunteers see only the end of the number.',
    yes: 'I will come',
    no: 'I cannot come after all',
    coming: 'You are expected. Eat beforehand, and bring a photo ID.',
    checkedIn: 'You are checked in.',
    donated: 'Your donation is confirmed. Thank you.',
    revoked: 'Your visit is on record, without a donation.',
    mayNotGive:
      'By our records you cannot give whole blood on that day. The blood centre has the last word.',
  },
  volunteer: {
    title: 'Help at this camp',
    text: 'Approved volunteers welcome donors and check them in. The organizer gets their name and phone number.',
    joined: 'You are a volunteer at this camp.',
    join: 'Join as a volunteer',
    leave: 'Stop volunteering',
    apply: 'Apply to be a volunteer',
  },
  desk: {
    title: 'Camp desk',
    back: 'The camp’s page',
    opens: 'People can be checked in and confirmed from {{from}} to {{to}}.',
    volunteers: 'Volunteers',
    organizer: 'Organizer',
    noVolunteers: 'No volunteer has joined yet.',
  },
  settings: {
    title: 'Camp details',
    hoursHint: 'Like 9 am to 2 pm',
    saved: 'Your camp is listed with these details.',
    cancel: 'Cancel the camp',
    cancelText: 'Everyone who was invited or meant to come will be told. This cannot be undone.',
  },
  roster: {
    title: 'Roster',
    text: 'Confirm up to {{rows}} donations from a CSV or Excel file with names, and phones or email addresses. You see what it will do first.',
    choose: 'Choose a roster',
    export: 'Export the list',
    preview: 'Nothing has changed yet. This is what {{name}} would do.',
    confirm_one: 'Confirm {{count}} donation',
    confirm_other: 'Confirm {{count}} donations',
    imported_one: '{{count}} donation is confirmed.',
    imported_other: '{{count}} donations are confirmed.',
    outcomes: {
      corrected: 'Already confirmed, with details to correct',

      member: 'Members who donated',
      walkIn: 'Walk-ins who donated',
      alreadyConfirmed: 'Already confirmed',
      notDonated: 'Did not donate',
    },
    mayNotGive:
      'By our records these people could not give on that day. Check that they did: {{names}}',
    mayBeMember:
      'A member has the same contact under another name, so these count as walk-ins until you say otherwise in the list of people: {{names}}',
    unreachable:
      'Without an email address: {{people}}. They get a link by SMS if this site sends SMS, and the export has their verification links.',
    bad: 'Rows left out: {{rows}}',
    badText: 'Mend them and choose the file again. Nobody is confirmed twice.',
    faults: {
      unsure:
        'This may be {{value}}, who has the same contact. Write the same name, or add them at the desk as another person.',

      cells: 'It has more cells than the header. Put quotes around a value with a comma.',
      noName: 'The name is missing.',
      name: '“{{value}}” is not a name. If letters were lost, save the file as CSV UTF-8.',
      noContact: 'It needs a phone number or an email address.',
      phone: '“{{value}}” is not a 10-digit phone number.',
      email: '“{{value}}” is not an email address.',
      otherDay: '“{{value}}” is not the day of this camp.',
      donated: '“{{value}}” does not say whether they donated. Write yes or no.',
      gift: '“{{value}}” is not whole blood, platelets, plasma or double red cells.',
      repeated: 'The same person is on {{value}}.',
      own: 'Nobody can confirm their own donation. Ask an administrator.',
      revoked: 'An administrator revoked this donation.',
      unsaid: 'The file does not say who donated. Point out the column, or say that all did.',
      bloodGroup: '“{{value}}” is not a blood group.',
      date: '“{{value}}” is not a date.',
    },
  },
  codes: {
    CAMP_CLOSED: 'This camp is over, or is not taking place.',
    DESK_CLOSED: 'The desk of this camp is not open today.',
    PROFILE_NEEDED: 'Please complete your profile first.',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    camps: typeof en;
  }
}
