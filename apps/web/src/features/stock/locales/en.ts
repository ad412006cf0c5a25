const en = {
  title: 'Blood on the shelf',
  of: '{{group}} {{component}}',
  callFirst: 'Call first.',
  callFirstText: 'Stock changes fast, and nothing is held for you until the centre says so.',
  levels: { available: 'In stock', low: 'Running low', none: 'None' },
  units_one: '{{count}} unit',
  units_other: '{{count}} units',
  fromCentre: 'Said by the centre: {{time}}',
  fromNetwork: 'From {{source}}, asked {{time}}',
  nationalNetwork: 'the national network',
  more: 'Show more centres',
  none: 'No centre within {{km}} km has reported this blood here. Some may have it all the same, so ring the nearest.',
  network: {
    searching: 'Asking the national network…',
    silent: 'The national network has not answered.',
  },
  failed: 'Stock cannot be looked up just now.',
  portal: 'Search stock on e-RaktKosh',
  found: 'We found it in stock',
  search: {
    title: 'Who has it in stock?',
    group: 'Blood group',
    component: 'Component',
    bombay: 'Bombay blood (Oh)',
    bombayHint: 'Only if the blood centre has said so.',
  },
  own: {
    title: 'What is on your shelf?',
    lead: 'Families and helplines nearby see this, with your phone number and “call first”. It lapses after 24 hours.',
    said: 'Last saved: {{saidAt}}. It is shown until {{lapsesAt}}.',
    lapsed: 'This has lapsed, and nobody sees it. Check it and save it again.',
    unsaid: 'Not said',
    count: '{{component}} · {{said}} set',
    save: 'Save all components',
    saved: 'Your stock is saved',
  },
  codes: {
    NOT_A_CENTRE:
      'Your organization is not linked to a listed blood centre. Ask an administrator to link it.',
  },
};
export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    stock: typeof en;
  }
}
