const en = {
  send: 'Send',
  contact: {
    title: 'Contact us',
    lead: 'Leave your details, and the team will get back to you.',
    write: 'Send a message',
    firstName: 'First name',
    lastName: 'Last name',
    message: 'Message',
    sent: 'Your message has been sent. We will get back to you.',
    urgent: 'Need blood now?',
    urgentText: 'Do not wait for our answer.',
    details: 'Contact information',
    map: 'Map of our offices',
  },
  report: {
    title: 'Report your issue',
    lead: 'Only our team reads this. It goes with your name and contact details, so that we can answer.',
    what: 'What happened',
    category: 'Kind of issue',
    choose: 'Choose a kind',
    explain: 'Explain the issue',
    where: 'Where it happened',
    organization: 'Hospital or organization',
    address: 'Address',
    sending: 'Sending your report…',
    sent: 'Your issue report has been submitted. We will take action on it as soon as possible.',
  },
  categories: {
    'Donor Issue': 'Donor issue',
    'Broker Issue': 'Broker issue',
    'Hospital Problem': 'Hospital problem',
    'Blood Issue': 'Blood issue',
    'Employ Issue': 'Employee issue',
  },
  gallery: {
    label: 'What you can report',
    hint: 'Swipe the image',
    previous: 'Previous picture',
    next: 'Next picture',
    pause: 'Pause the pictures',
    play: 'Play the pictures',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    support: typeof en;
  }
}
