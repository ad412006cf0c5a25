const en = {
  lead: 'This is how we read the columns of {{name}}. Correct any that are wrong.',
  empty: 'This column is empty',
  next: 'See what it will do',
  otherFile: 'Choose another file',
  needsName: 'Say which column holds the names.',
  noDonations:
    'No column is read as the last donation. If the file has one, point it out, or people may be asked while they rest.',
  unreadDonations:
    'Rows whose last donation could not be read: {{number}}. These people may be resting, so ask them first.',
  ignored: 'Not read: {{names}}',
  dateOrder: {
    question: 'In {{date}}, which comes first?',
    dayFirst: 'The day',
    monthFirst: 'The month',
  },
  gave: {
    question: 'Which of these mean that the person gave blood?',
    yes: 'Gave',
    no: 'Did not give',
    blank: 'An empty cell',
    rows: 'Rows: {{number}}',
  },
  allGave: {
    question: 'Did everyone in this file give blood?',
    hint: 'No column says who gave. Each person who is confirmed gets a certificate and starts a rest.',
    yes: 'Yes, all of them gave',
    no: 'No, so confirm nobody',
  },
  meanings: {
    ignore: 'Do not read',
    name: 'Name',
    surname: 'Surname',
    phone: 'Phone',
    email: 'Email',
    bloodGroup: 'Blood group',
    rh: 'Rh factor (+ or −)',
    birthDay: 'Date of birth',
    age: 'Age',
    sex: 'Sex',
    ageAndSex: 'Age and sex',
    lastDonation: 'Last donation',
    monthsSinceDonation: 'Months since the last donation',
    daysSinceDonation: 'Days since the last donation',
    donationCount: 'Number of donations',
    firstDonation: 'First donation',
    timestamp: 'When the form was sent',
    donated: 'Whether they gave',
    gift: 'What they gave',
    date: 'Day of the donation',
    address: 'Address',
    city: 'City',
    district: 'District',
    state: 'State',
    pincode: 'Pincode',
    lat: 'Latitude',
    lon: 'Longitude',
    category: 'Government, private or charity',
    components: 'Makes components',
    apheresis: 'Does apheresis',
    hours: 'Opening hours',
  },
  remarks: {
    title: 'Problems in the file',
    line: 'Line',
    cause: 'Problem',
    result: 'Result',
    rowLeftOut: 'Row left out',
    valueLeftOut: 'Value not used',
    badGroup: 'Write a blood group, like A+ or O−.',
  },
  reasons: {
    sex: 'Write Female, Male or Other.',
    noContact: 'There is no email address or mobile number that we can use.',
    sharedEmail: 'Someone with another name already has this email address.',
    extraCells: 'It has more cells than the header. Put quotes around a value with a comma.',
    doubtfulEmail: 'This looks like a typing slip. Check the part after the @.',
    lastDonation: 'This is not a past date, so we cannot tell whether they are resting. Ask them.',
    replaced: 'This earlier answer is replaced by the one in this row.',
    lostLetters: 'Letters were lost. Save the file as CSV UTF-8 or .xlsx.',
    coordinates: 'This latitude and longitude are not a point in India.',
    noPlace: 'There is no pincode or known town.',
    farPincode: "This is far from the row's town, whose own pincode is used.",
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    spreadsheets: typeof en;
  }
}
