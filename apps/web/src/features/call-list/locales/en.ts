const en = {
  title: 'Call list',
  lead: 'Your donors who fit and are rested, the likeliest first. A colleague is given other people.',
  start: 'Start ringing',
  stop: 'Stop ringing',
  next: 'To ring next',
  covered: 'Enough donors are coming. Anyone more stands by.',
  nobody:
    'Nobody on your list fits and is rested. Those who did not answer come back in half an hour.',
  withColleagues: "Everyone who fits is on a colleague's list just now.",
  memberLimit:
    "Your organization has been shown {{limit}} members' numbers today, so no more follow. Your own contacts have no limit.",
  member: 'Member',
  triedBefore: 'Did not answer',
  lastGave: 'last gave {{day}}',
  call: 'Call',
  callName: 'Call {{name}}',
  record: 'Record the answer',
  howDidItGo: 'What did {{name}} say?',
  back: 'Go back',
  outcomes: {
    coming: 'Coming',
    'no-answer': 'No answer',
    'not-now': 'Not now',
    'gave-recently': 'Gave recently',
    'wrong-number': 'Wrong number',
    'never-again': 'Never again',
  },
  coming: {
    title: '{{name}} is coming',
    ask: 'Ask whether they are well, and when they last gave. The blood centre decides.',
    when: 'When can they reach the hospital?',
    save: 'Record the pledge',
  },
  gave: {
    title: '{{name}} gave recently',
    when: 'When?',
    hint: 'If they do not know, the rest counts from today.',
    save: 'Save',
  },
  never: {
    title: 'Never ring {{name}} again?',
    text: 'Everyone on this number is deleted from your list, and no import brings them back. This cannot be undone.',
    confirm: 'Never ring this number',
  },
  made: 'Calls made',
  otherCalls: 'Other calls: {{total}}',
  rangBack: 'Change the answer',
  passOn: {
    details: 'Send the details',
    released: 'Tell them not to come',
    certificate: 'Send the certificate',
  },
  messages: {
    ask: 'Namaste {{name}}, this is {{partnerName}}. A patient at {{hospital}} needs {{group}} blood by {{time}}. Can you give?',
    details:
      'Thank you, {{name}}. Please come to {{hospital}} by {{time}}. Eat first, and carry a photo ID. If you cannot come, tell {{partnerName}} here: {{url}}',
    released:
      '{{name}}, you are no longer needed at {{hospital}}, so please do not travel. Thank you for saying yes. {{partnerName}}',
    certificate:
      'Thank you for giving blood, {{name}}. Here is your certificate: {{url}} {{partnerName}}',
    closed:
      '{{name}}, the request at {{hospital}} is closed. Please do not travel or ring the family. {{partnerName}}',
  },
  codes: {
    NOT_ELIGIBLE: 'This donor cannot give for this request just now. Please tell them not to come.',
  },
  mayBeResting: 'Ask when they last gave',
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'call-list': typeof en;
  }
}
