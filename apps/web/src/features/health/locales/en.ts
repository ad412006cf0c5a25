const en = {
  eligibility: {
    title: 'Can I donate blood?',
    lead: 'Most healthy adults can. Here are the rules that VeerSetu matches by. On the day, the blood centre checks your health and decides.',
    jump: 'Check eligibility',
    waits: 'What makes you wait',
    incomplete:
      'These lists are not complete. Tell the blood centre about any illness or medicine.',
    conditions: 'Health Conditions',
    treatments: 'Medications & Treatments',
    ready: 'Ready to give?',
    readyText: 'You need not wait for an alert. You can go straight to a blood centre.',
    findCentre: 'Find a Donation Centre',
    learnMore: 'Learn More',
  },
  basics: {
    title: 'Basic requirements',
    age: {
      title: 'Age {{age.min}} to {{age.max}}',
      text: 'Up to {{age.maxFirstTime}} for a first donation, and {{age.maxApheresis}} for platelets or plasma.',
    },
    weight: {
      title: 'At least {{minWeightKg}} kg',
      text: '{{minApheresisWeightKg}} kg for platelets or plasma.',
    },
    haemoglobin: {
      title: 'Enough haemoglobin',
      text: 'At least {{minHaemoglobin}} g/dL. The centre tests a drop from your finger.',
    },
    pressure: {
      title: 'Steady blood pressure',
      text: '{{systolic.min}}–{{systolic.max}} over {{diastolic.min}}–{{diastolic.max}}.',
    },
  },
  check: {
    weightRange: 'Please check this: enter a weight from {{min}} to {{max}} kg, like 52.5.',

    title: 'Check in a minute',
    private: 'Your answers stay on this device.',
    gift: 'What would you give?',
    weight: 'Weight in kg',
    last: 'Your last donation',
    never: 'I have never donated',
    lastDay: 'When was it?',
    cause: 'Any illness, treatment or tattoo?',
    causeHint: 'If several apply, check each in turn.',
    nothing: 'None of these',

    submit: 'See my answer',
  },
  verdict: {
    never: 'You cannot donate',
    untilOver: 'Not just now',
    afterDelivery: 'Not just now',
    askCentre: 'Ask the blood centre',

    yes: 'Yes, you can likely give today',
    from: 'You can give from {{day}}',
    ask: 'Ask the blood centre',
    likely: 'Nothing that you told us stands in the way. The blood centre has the last word.',
    why: {
      tooYoung: 'That is the day on which you are old enough.',
      tooOld: 'You are at or past the usual age limit for this donation.',
      resting: 'Your body needs time to recover from your last donation.',
      deferred: 'What you told us about your health means that you should not give just now.',
      weight: 'Centres ask for a weight of at least {{kg}} kg.',
    },
  },
  wait: {
    afterDelivery: 'Wait until {{monthsAfterDelivery}} months after the delivery',

    permanent: 'You cannot donate',
    whileItLasts: 'Wait until it is over',
    months: 'Wait {{months}} months',
    days: 'Wait {{days}} days',
  },
  care: {
    before: {
      title: 'Before you donate',
      first: 'Sleep well the night before.',
      second: 'Eat a light meal. Do not come fasting.',
      third: 'Drink plenty of water, and no alcohol.',
      fourth: 'Carry a photo ID.',
    },
    after: {
      title: 'After you donate',
      first: 'Rest at the centre, and have a snack.',
      second: 'Drink extra water for the rest of the day.',
      third: 'Avoid heavy lifting, hard exercise and smoking that day.',
      fourth: 'If you feel dizzy, lie down and raise your legs. If it lasts, call the centre.',
    },
  },
  faq: {
    title: 'Common questions',
    often: {
      question: 'How often can I donate?',
      answer:
        'Whole blood every {{men}} days for men and every {{others}} days for everyone else. Platelets every {{platelets}} days and plasma every {{plasma}} days, up to {{yearly}} times a year for the two together.',
    },
    pain: {
      question: 'Does it hurt?',
      answer:
        'You feel a short pinch as the needle goes in, and little after that. Every needle is new and used once.',
    },
    tattoo: {
      question: 'What about a tattoo or a piercing?',
      answer: 'You can donate once {{tattoo.months}} months have passed.',
    },
  },
  aware: {
    title: 'What your blood can do',
    lead: 'Why it matters, who can give, and what happens on the day. Keep your profile current, so that we ask you only when you can help.',
    profile: 'Update Your Profile',
    why: 'Why donate',
    lives: {
      title: 'One donation, up to 3 lives',
      text: 'It is separated into red cells, platelets and plasma, each for a different patient.',
    },
    source: {
      title: 'There is no substitute',
      text: 'Childbirth, accidents, surgery and cancer care all depend on donors.',
    },
    keeps: {
      title: 'It does not keep',
      text: 'Red cells last for weeks and platelets for days, so the need never stops.',
    },
    temporary: 'Reasons to wait a while',
  },
  visit: {
    title: 'Your visit, step by step',
    registration: { title: 'Registration', text: 'Show your ID and fill in a short form.' },
    screening: {
      title: 'Health Screening',
      text: 'Staff check your weight, blood pressure and haemoglobin, in private.',
    },
    donation: {
      title: 'Donation',
      text: 'Whole blood takes about 8 to 10 minutes. Platelets and plasma take longer.',
    },
    refreshment: {
      title: 'Refreshment',
      text: 'Rest for 10 to 15 minutes, with something to eat and drink.',
    },
  },
  table: {
    title: 'Who can give to whom',
    lead: 'This table is for red cells. Whole blood, platelets and plasma have rules of their own, which VeerSetu applies for you.',
    group: 'Blood type',
    share: 'Population in India',
    givesTo: 'Can donate to',
    takesFrom: 'Can receive from',
    notes: 'Notes',
    all: 'All groups',
    note: {
      givesToAll: 'Universal red cell donor',
      takesFromAll: 'Universal red cell recipient',
      commonest: 'The most common group',
      rarest: 'The rarest of the eight',
      rare: 'Rare, so every donor counts',
      common: 'Common, so often needed',
    },
    bombay:
      'The rare Bombay group (Oh) tests as O, but such a patient can take red cells only from another Oh donor. The blood centre always cross-matches first.',
  },
  sickle: {
    title: 'Help sickle cell patients',
    lead: 'For most patients blood is a rare emergency. For many with sickle cell disease it is part of life.',
    disease: 'The disease',
    help: 'How you can help',
    what: {
      title: 'What it is',
      text: 'An inherited disorder in which red cells turn stiff and curved, block small vessels and die early. It is not catching.',
    },
    signs: {
      title: 'What it does',
      text: 'Anaemia, attacks of severe pain, infections, and a risk of stroke even in children.',
    },
    india: {
      title: 'In India',
      text: 'It is most common in central, western and eastern states, above all in tribal communities.',
    },
    emergency:
      'Fever, chest pain, trouble breathing or sudden weakness in a patient is an emergency. Go to a hospital, or call 112.',
    blood: {
      title: 'Give blood',
      text: 'Healthy red cells treat severe anaemia and help to prevent strokes.',
    },
    again: {
      title: 'Give again',
      text: 'Some patients need blood every few weeks. Keep your alerts on.',
    },
    test: {
      title: 'Get tested',
      text: 'A simple test shows whether you carry the trait. Two carriers can have a child with the disease.',
    },
    circles: 'Care circles',
    circle: 'Does someone you care for need blood every few weeks?',
    circleText:
      'In a care circle, {{limits.circle.size.min}} to {{limits.circle.size.max}} donors take turns for one patient with sickle cell disease or thalassemia, so that the family need not search each time.',
    startCircle: 'Start a care circle',
    howCircle: 'How it works',
    camp: 'Bring donors together',
    campText: 'Hold a donation camp, or volunteer at one.',
    join: 'Join VeerSetu',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    health: typeof en;
  }
}
