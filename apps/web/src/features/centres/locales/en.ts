const en = {
  visit: {
    centre: 'Blood centre',
    hours: 'Donor hours',
    directions: 'How to find it',
    phone: "Centre's phone",
    ringFirst: 'Your time is outside these hours. Ring before you set out.',
  },
  reasons: {
    outsideHours: 'The blood centre takes no donors at that time. Choose a time within its hours.',
  },
  title: 'Find a blood centre',
  lead: 'A blood centre may have the unit in stock. It is also where you can donate.',
  nearMe: 'Give blood near you',
  nearMeLead: 'Where you can donate, close to home or to any PIN code.',
  search: 'Search',
  start: 'Enter a PIN code to see the nearest centres',
  near: 'Blood centres near {{pinCode}}',
  nearest: 'Blood centres nearby',
  more: 'See more centres',
  callFirst: 'Call first.',
  dataDate: 'This list dates from {{month}}, and centres move or change their numbers.',
  generated: 'These centres are generated.',
  generatedText: 'This is a demo, and none of them exists.',
  noList: 'This site has no list of blood centres yet',
  noListText: "The government's e-RaktKosh lists blood centres and their stock.",
  openPortal: 'Open e-RaktKosh',
  operator: {
    title: 'If you run this site',
    download: "Download the government's directory.",
    run: 'Then load it on the server:',
  },
  none: 'No centre is listed near here',
  noneText: 'Ask at the district hospital, or try a neighbouring PIN code.',
  alwaysOpen: 'Open 24 hours',
  components: 'Components',
  apheresis: 'Apheresis (SDP)',
  categories: { Government: 'Government', Private: 'Private', Charity: 'Charity' },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    centres: typeof en;
  }
}
