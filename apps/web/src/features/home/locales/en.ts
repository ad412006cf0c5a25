const en = {
  greeting: 'Namaste, {{name}}',
  welcome: 'Namaste',
  headline: "Be the bridge to someone's life",
  lead: 'Ask for blood, or give it. We match patients and donors by blood group and distance, free across India.',
  emergency: 'Emergency: find your donor',
  donate: 'Give blood',
  now: {
    visit: 'A blood centre is expecting you',
    label: 'Waiting for you',
    request: 'Your request for {{name}}',
    requestText: 'Alerted: {{alerted}} · Coming: {{pledged}}',
    circle: 'Your care circle',
    circleFor: 'Care circle for {{name}}',
    pledge: 'A family is expecting you',
    asked: 'Did you donate?',
    nearby_one: '{{count}} patient near you needs blood',
    nearby_other: '{{count}} patients near you need blood',
    nearbyText: 'Your group fits',
    profile: 'Complete your profile',
    profileText: 'So that we can match you with patients',
  },
  ways: {
    title: 'Ways to help',
    sickleCell: {
      title: 'Help sickle cell patients',
      text: 'Many need blood again and again, all their lives.',
    },
    rapidPass: {
      title: 'Start RapidPass',
      text: 'Know of a need at a hospital? Go straight to it.',
    },
    eligibility: {
      title: 'Eligible to donate?',
      text: 'Find out in a minute whether you can give today.',
    },
  },
  steps: {
    title: 'How it works',
    request: { title: 'Request', text: 'A family tells us what is needed, where and by when.' },
    analyse: {
      title: 'Analyse',
      text: 'We find donors nearby whose blood fits and who can give today.',
    },
    inform: { title: 'Inform', text: 'We alert the closest first, and more until enough say yes.' },
    connect: { title: 'Connect', text: 'After a yes, donor and family can call each other.' },
  },
  about: {
    figure: 'people need blood every day',
    text: 'Every unit in every hospital came from a person who turned up. Yet families still spend the worst night of their lives forwarding messages to strangers. VeerSetu does that search for them, and keeps their number private.',
    name: 'Veer means brave, and setu means bridge. Our members are the veers.',
    more: 'More about VeerSetu',
  },
  team: 'Our team',
  roles: {
    USER: {
      title: 'Work with us',
      text: 'Hospitals, NGOs and companies can become verified partners and hold donation camps.',
      dashboard: 'See centres and camps on your dashboard.',
      action: 'Join Us',
      report: 'Report Your Issue',
    },
    ADMIN: {
      title: 'For the team',
      text: 'Requests at risk, applications and reports are waiting.',
      dashboard: 'Open the team dashboard.',
      action: 'Technical Team',
      report: 'Report Issue',
    },
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    home: typeof en;
  }
}
