const en = {
  title: 'Your contacts',
  lead: 'Import your own list of donors. Only your staff see it. They appear on your call lists, and are never alerted automatically.',
  none: 'No contacts yet',
  noMatch: 'Nobody matches',
  search: 'Search contacts',
  searchHint: "A name, a town, a blood group, or a number's last four digits",
  name: 'Name',
  mobile: 'Mobile',
  group: 'Group',
  groupHint: 'Without it, they are on no call list.',
  bombayHint: 'Only if a blood bank has said so.',
  unknown: 'Not known',
  lastDonation: 'Last donation',
  place: 'Place',
  actions: 'Actions',
  wrongNumber: 'Wrong number',
  add: 'Add a contact',
  edit: 'Edit the contact',
  change: 'Edit',
  export: 'Export as CSV',
  agreedOne: 'They agreed to be rung by us',
  remove: {
    action: 'Delete',
    title: 'Delete {{name}}?',
    text: 'A later import can bring them back. If they asked not to be rung, record "Never again" on a call list instead.',
  },
  invite: {
    action: 'Invite',
    title: 'Invite {{name}} to join',
    text: 'A member is alerted without your ringing, and keeps their certificates. They stay on your list, with one rest.',
    send: 'Send the link on WhatsApp',
    message:
      'Namaste {{name}}, this is {{partnerName}}. Join here to hear when someone near you needs your blood: {{url}}',
  },
  import: {
    action: 'Import a list',
    lead: 'A CSV or Excel file of up to {{rows}} rows, with at least a name and a mobile number. You check its columns before anything is stored.',
    choose: 'Choose the list',
    agreed: 'These people agreed to be rung by us',
    submit: 'Import the contacts',
    done: 'Added: {{added}}. Already on your list: {{updated}}.',
    counts: {
      added: 'New contacts',
      updated: 'Already on your list',
      withoutGroup: 'With no blood group, so on no call list',
      neverAgain: 'Left out: asked never to be rung',
      badRows: 'Rows left out',
    },
  },
  codes: { NOT_INVITABLE: 'This person has joined, said no, or been invited in another way.' },
  unread: 'Unread: ask them',
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    contacts: typeof en;
  }
}
