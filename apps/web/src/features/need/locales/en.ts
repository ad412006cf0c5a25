const en = {
  title: '{{group}} blood is needed in {{city}}',
  lead: 'This page is live. It will say so as soon as donors are no longer needed.',
  neededBy: 'Needed by {{time}}',
  bombay: 'The patient has Bombay blood (Oh). Only Oh donors can give, from anywhere in India.',
  anyGroup: 'The hospital takes donors of any blood group.',
  whoFits: 'These groups can give:',
  fullText: 'Enough donors have said yes for now. If one cannot come, this page will ask again.',
  passOn: 'Cannot give? Pass it on',
  status: {
    open: 'Donors needed',
    full: 'Donors found',
    fulfilled: 'Fulfilled',
    cancelled: 'Cancelled',
    expired: 'Expired',
    overdue: 'Overdue',
    moved: 'Moved',
  },
  figures: { needed: 'Units needed', pledged: 'Donors coming', given: 'Units given' },
  offer: { donate: 'I can donate', member: 'I already have an account' },
  share: {
    safe: 'The link shows the blood group, the hospital and the deadline. It never shows a name or a phone number.',
    whatsApp: 'Share on WhatsApp',
    copy: 'Copy link',
    copied: 'Link copied',
    message:
      'Blood needed: {{group}}, {{component}}, at {{hospital}}, {{city}}. See if it is still needed, and say yes here: {{url}}',
  },
  ended: {
    title: 'This blood is no longer needed',
    text: 'Thank you for looking. Please do not forward the message any further.',
    others: 'See who else needs blood',
    join: 'Join, and help the next patient',
    moved: 'This transfusion has moved',
  },
  wasNeededBy: 'It was needed by {{time}}',
  movedTo: 'The transfusion has moved to {{day}}.',
  unverified: "The hospital's form has not been added yet.",
  standbyText: 'Enough donors have said yes. You can still stand by, in case one cannot give.',
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    need: typeof en;
  }
}
