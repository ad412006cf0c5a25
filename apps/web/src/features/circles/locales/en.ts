const en = {
  title: 'Care circles',
  lead: 'Many people with sickle cell disease or thalassemia need blood every few weeks, for years. In a circle, {{limits.circle.size.min}} to {{limits.circle.size.max}} donors take turns, so that nobody has to search each time.',
  start: 'Start a care circle',
  mine: 'Your circles',
  for: 'Care circle for {{name}}',
  at: 'Care circle at {{hospital}}',
  every: 'Every {{days}} days',
  size: 'Donors: {{size}} of {{limits.circle.size.max}}',
  how: {
    title: 'How it works',
    invite:
      'The carer starts the circle and sends its link to friends, neighbours and colleagues. To give in a circle, ask its carer for the link.',
    turn: '{{limits.circle.ahead.turn}} days before a transfusion, we ask the next member who is rested.',
    circle:
      'If they say no, or have not answered {{limits.circle.ahead.circle}} days before, we ask the rest of the circle.',
    matching:
      'If nobody can, or nobody has answered {{limits.circle.ahead.matching}} days before, we alert other donors near the hospital.',
  },
  relatives: {
    title: 'Why blood relatives cannot join',
    attack:
      "A relative's white cells can be so like the patient's own that they survive and attack the patient's body. This is transfusion-associated graft-versus-host disease. It is rare, and usually fatal.",
    transplant:
      "A family member may one day give the patient stem cells, which can be a cure. Blood from the family now can teach the patient's body to reject them.",
    who: 'This goes for parents, children, brothers, sisters, grandparents, aunts, uncles and cousins.',
  },
  form: {
    lead: 'You fill this in once. We then ask for red cells before each transfusion.',
    transfusions: 'The transfusions',
    nextDate: 'Next transfusion',
    interval: 'Days between transfusions',
    intervalHint:
      'As the doctor advises, from {{limits.circle.interval.min}} to {{limits.circle.interval.max}}. Three weeks is 21.',
    units: 'Units each time',
    privacy:
      "The circle's link shows the blood group and the hospital. The patient's details and your number go only to donors who say yes to a transfusion.",
    submit: 'Start the circle',
  },
  calendar: {
    title: 'Calendar',
    text: 'Later dates assume that each member gives when their turn comes.',
    given: 'The blood for {{day}} has been given.',
    gaps_one: '{{count}} transfusion lacks a rested donor',
    gaps_other: '{{count}} transfusions lack a rested donor',
    gapsText:
      'The first is on {{day}}. More members would fill the gaps. Otherwise we will alert other donors for those days.',
    gap_one: 'Gap: {{count}} unit',
    gap_other: 'Gap: {{count}} units',
    me: 'You',
    someone: 'Another donor',
    status: {
      asked: 'Asked',
      pledged: 'Coming',
      donated: 'Given',
    },
    stage: {
      turn: 'We have asked the member whose turn it is.',
      circle: 'We have asked every rested member.',
      matching: 'We are asking other donors too.',
    },
    request: 'Open the request',
    answer: 'Answer',
    pledge: 'See your pledge',
  },
  change: {
    title: 'Change the schedule',
    dateHint: 'The later dates move with it, and donors who have said yes are told.',
    coveredHint:
      'Blood has been given for {{day}}. Choose a day close to that one to move that transfusion, with its blood.',
  },
  members: {
    title: 'Members, in turn',
    none: 'Nobody has joined yet.',
    now: 'Can give now',
    from: 'Can give from {{day}}',
    never: 'Cannot give at present',
    remove: 'Remove {{name}}',
    removeText: 'We tell them, release any pledge of theirs, and do not let them join again.',
  },
  invite: {
    title: 'Invite donors',
    text: "A circle works best with {{limits.circle.size.min}} to {{limits.circle.size.max}} donors. Send this link to people who are not the patient's blood relatives. It shows no name or phone.",
    message:
      'A patient at {{hospital}}, {{city}} needs {{group}} blood every few weeks. Will you be one of the donors who take turns? {{url}}',
  },
  join: {
    lead: 'A patient here needs blood every few weeks. Members take turns, so each gives only two to four times a year.',
    title: 'Join this circle',
    shared:
      'The carer will see your name, your blood group and when you can next give. You can say no to any turn, and leave at any time.',
    notRelative: 'I am not a blood relative of the patient',
    submit: 'Join the circle',
    login: 'Log in to continue',
    signUp: 'Create an account',
    profile: 'Complete my profile',
  },
  leave: {
    action: 'Leave the circle',
    text: 'We tell the carer, and your turns go to the others. If you have said yes to the next transfusion, that pledge is released.',
  },
  close: {
    action: 'Close the circle',
    text: 'We cancel its open request, tell the members, and ask for no more blood. This cannot be undone.',
  },
  closed: {
    title: 'This circle has closed',
    text: 'It asks for no more blood.',
  },
  codes: {
    CIRCLE_CLOSED: 'This circle has closed.',
    CIRCLE_FULL:
      'This circle already has {{limits.circle.size.max}} donors. Thank you for offering.',
    CIRCLE_BARRED: 'The carer has taken you off this circle, so you cannot join it again.',
    IN_ANOTHER_CIRCLE: 'You already give in another circle, and a donor can be in only one.',
    TOO_MANY_CIRCLES:
      'You can have at most {{limits.circle.most}} circles that are open or were started in the last week.',
    PROFILE_NEEDED: 'Complete your profile first.',
    BLOOD_UNFIT: 'Your blood group does not fit this patient.',
    KEPT_FOR_BOMBAY: 'Your Bombay (Oh) blood is kept for the patients who can take no other.',
    CANNOT_GIVE: 'Your age, or a deferral with no end date, keeps you from giving.',
    ACCOUNT_HELD: 'Your account is held for review.',
  },
  reasons: {
    interval:
      'Enter a number of days from {{limits.circle.interval.min}} to {{limits.circle.interval.max}}.',
    transfusionDay:
      'Choose a day from tomorrow to {{limits.circle.interval.max}} days ahead. If blood is needed today, send a request.',
    relative: "A blood relative's blood can harm the patient, so they cannot join.",
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    circles: typeof en;
  }
}
