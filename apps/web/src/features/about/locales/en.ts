const en = {
  title: 'About VeerSetu',
  lead: 'A bridge between a family that needs blood and a neighbour who can give it.',
  becomeDonor: 'Become a Donor',
  requestBlood: 'Request Blood',
  story: {
    title: 'Our Story',
    problem:
      'When a hospital in India says "arrange blood", the search falls on the family. They ring relatives and forward a message with their phone number in it. It reaches people who are too far away or of the wrong group, and keeps travelling long after the need has passed.',
    answer:
      'VeerSetu does that search instead. It asks only people nearby who fit and can give today, stops when enough have said yes, and follows each promise until the blood is given.',
  },
  purpose: 'Our Purpose',
  values: 'Our values',
  technology: 'The technology',
  points: {
    mission: {
      title: 'Mission',
      text: 'To find every patient a willing donor in time, at no cost.',
    },
    vision: { title: 'Vision', text: 'An India where no family has to beg or pay for a donor.' },
    transparency: {
      title: 'Transparency',
      text: 'You see how many were asked and who is coming. Anyone can verify a certificate.',
    },
    community: {
      title: 'Community',
      text: 'Neighbours, hospitals and volunteers do the real work.',
    },
    innovation: {
      title: 'Innovation',
      text: 'A search that widens by itself, and a link that knows when the need is over.',
    },
    compassion: {
      title: 'Compassion',
      text: 'Plain words for frightened people, and no guilt for a no.',
    },
    matching: {
      title: 'Real-time matching',
      text: 'The first alerts go out as soon as a request is sent.',
    },
    encryption: {
      title: 'Data encryption',
      text: "Phone numbers and patients' details are stored encrypted.",
    },
    cloud: {
      title: 'Scalable cloud',
      text: 'It runs on one small server, or on many as the need grows.',
    },
    simple: {
      title: 'Simple interface',
      text: 'Made for small phones and weak networks, in English and Hindi.',
    },
  },
  camp: {
    title: 'Hold a donation camp',
    text: 'Register as an organizer or a volunteer, and we invite donors nearby.',
    register: 'Register Now',
    learnMore: 'Learn More',
  },
  provider: {
    title: 'Who builds it',
    text: '{{name}} builds and maintains this service.',
    visit: 'Visit {{name}}',
  },
  technical: {
    title: 'Technical team',
    lead: 'For a fault in VeerSetu itself. Say what you did and what you saw, and never send a password.',
    website: 'Website',
    social: 'Elsewhere',
    none: 'No technical contact is listed',
    noneText: 'You can still write to the team.',
  },
  credits: {
    title: 'Credits',
    lead: 'VeerSetu stands on work that others have made public.',
    data: 'PIN codes and blood centres',
    adapted:
      'The PIN codes have been cleaned and adapted. Blood centres are loaded by whoever runs this site, usually from the directory above. None of the providers endorses VeerSetu.',
    others: 'Also with thanks',
    health: 'The shares of the blood groups are from Agrawal et al., 2014 (PMC4140055).',
    type: 'The typefaces are Anek and Mukta by Ek Type, and Noto, under the SIL Open Font License. The icons are Lucide (ISC).',
    maps: 'Maps are drawn with Leaflet. {{maps}}',
    hindi:
      'The Hindi was written by a language model, and has not been checked by a native reader.',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    about: typeof en;
  }
}
