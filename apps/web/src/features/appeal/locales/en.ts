import type donor from '../../donor/locales/en';
import type need from '../../need/locales/en';
import type pledge from '../../pledge/locales/en';

type Some<Texts> = { [Key in keyof Texts]?: Texts[Key] extends string ? string : Some<Texts[Key]> };

/** What those three catalogues say instead when a blood centre appeals, and there is no patient. */
const en = {
  title: 'A blood centre in {{city}} is low on {{group}}',
  neededBy: 'No emergency. Come by {{time}}',
  whoFits: 'The centre asks for:',
  status: {
    open: "For the centre's stock",
    expired: 'Over',
  },
  standbyText: 'Enough donors have said yes, and there is room for a few more.',
  fullText: 'The centre is taking no more donors for this appeal just now.',
  share: {
    safe: 'The link shows the blood group, the centre and the last day.',
    message:
      '{{hospital}}, {{city}} is low on {{group}} ({{component}}). It is no emergency: choose a time to give here: {{url}}',
  },
  ended: {
    title: 'This appeal has ended',
    join: 'Join, and hear of the next need',
  },
  accept: {
    title: 'A blood centre needs your blood group',
    arrival: 'When will you come?',
    shared: 'If you say yes, the centre gets your name and phone number.',
    hidePhone: 'The centre need not ring me',
    question: 'Will you give blood, so that it is there when someone needs it?',
    late: 'The appeal will have ended by then.',
  },
  thanks: {
    lead: 'The centre expects you. We are sending you a copy of this.',
  },
  card: {
    advice: {
      carry: 'Carry a photo ID, and give your name at the counter.',
      after: 'The centre confirms your donation. That brings your certificate.',
    },
    donatedTitle: 'Have you given blood at this centre?',
    donatedText: 'Your rest begins, and the centre is asked to confirm it for your certificate.',
  },
  closed: {
    because: {
      REQUEST_ENDED: 'This appeal has ended. Thank you for answering.',
      OWN_REQUEST: 'You started this appeal, so you cannot answer it.',
      KEPT_FOR_BOMBAY: 'Your Bombay (Oh) blood is kept for those who can take no other.',
      BLOOD_UNFIT: 'The centre asks for another blood group.',
      PLEDGED_ELSEWHERE: 'You have already said yes elsewhere.',
    },
  },
  decline: {
    lead: 'That is all right. We will ask someone else.',
    question: "You don't want to donate for this appeal. Are you sure?",
    doneText: 'We will not ask you about this appeal again. Your other alerts go on.',
  },
  again: {
    unconfirmedText: 'The centre has changed its hours. Please choose another time.',
  },
  health: {
    checkFirst:
      'Please do not say yes yet. Check it with the button above, or ask the blood centre.',
  },
  newcomer: {
    codeLead:
      'Enter the code that we send you, and the centre hears that you are coming. The code also makes your account.',
  },
  asked: {
    text: 'You said yes to the appeal of {{hospital}}, {{city}}.',
    afterYes: 'The centre is asked to confirm it. Your certificate comes when it does.',
  },
  reasons: {
    afterAppeal: 'The appeal will have ended by then.',
  },
} satisfies Some<typeof pledge & typeof need & typeof donor> & { reasons: object };

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    appeal: typeof en;
  }
}
