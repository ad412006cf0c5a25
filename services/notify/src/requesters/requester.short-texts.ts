import { defineShortTexts } from '../templates/short-text.js';

export const requesterShortTexts = defineShortTexts({
  requestOpened: {
    en: 'VeerSetu: We have your request, and will tell you as each donor says yes. Never pay for blood. {{link}}',
    hi: 'VeerSetu: आपका अनुरोध मिल गया। हर रक्तदाता की हाँ हम आपको बताएँगे। रक्त के पैसे न दें। {{link}}',
  },
  requestOutsideArea: {
    en: 'VeerSetu: We have your request, but few of our donors are there. Ring the blood centres too. Never pay for blood. {{link}}',
    hi: 'VeerSetu: अनुरोध मिल गया, पर वहाँ हमारे रक्तदाता कम हैं। ब्लड सेंटरों को भी फ़ोन करें। रक्त के पैसे न दें। {{link}}',
  },
  poolExhausted: {
    en: 'VeerSetu: We have asked every donor within reach. Do not wait for us alone: ring the blood centres too. {{link}}',
    hi: 'VeerSetu: पास के सब रक्तदाताओं से पूछ लिया है। सिर्फ़ हमारा इंतज़ार न करें, ब्लड सेंटरों को भी फ़ोन करें। {{link}}',
  },
  requestNeedsHelp: {
    en: 'VeerSetu: A request for {{blood}} at {{hospital}} needs an administrator: {{link}}',
    hi: 'VeerSetu: {{hospital}} में {{blood}} के अनुरोध को प्रशासक की ज़रूरत है: {{link}}',
  },
  donorComing: {
    en: 'VeerSetu: {{name}} will donate. Ring them now on {{phone}}. Never pay a donor. {{link}}',
    hi: 'VeerSetu: {{name}} रक्तदान करेंगे। उन्हें अभी {{phone}} पर फ़ोन करें। पैसे न दें। {{link}}',
  },
  donorWillRing: {
    en: 'VeerSetu: {{name}} will donate, and will ring you. Never pay a donor. {{link}}',
    hi: 'VeerSetu: {{name}} रक्तदान करेंगे, और आपको फ़ोन करेंगे। पैसे न दें। {{link}}',
  },
  donorOnStandby: {
    en: 'VeerSetu: {{name}} has said yes too, and is on standby. {{link}}',
    hi: 'VeerSetu: {{name}} ने भी हाँ कहा है, और स्टैंडबाय पर हैं। {{link}}',
  },
  donorLost: {
    en: 'VeerSetu: {{name}} is no longer expected. See your request: {{link}}',
    hi: 'VeerSetu: {{name}} के आने की अब उम्मीद नहीं है। अपना अनुरोध देखें: {{link}}',
  },
  pleaseConfirm: {
    en: 'VeerSetu: Did {{name}} donate? Please confirm it, so that they get their certificate: {{link}}',
    hi: 'VeerSetu: क्या {{name}} ने रक्तदान किया? पुष्टि करें, ताकि उन्हें प्रमाणपत्र मिले: {{link}}',
  },
  requestFulfilled: {
    en: 'VeerSetu: All the blood that you asked for has been given. We wish the patient well.',
    hi: 'VeerSetu: आपका माँगा पूरा रक्त दिया जा चुका है। मरीज़ जल्द स्वस्थ हों।',
  },
  requestStopped: {
    en: 'VeerSetu: Your request has ended, and we are no longer looking for donors. If blood is still needed: {{link}}',
    hi: 'VeerSetu: आपका अनुरोध ख़त्म हो गया है, और खोज बंद है। अब भी रक्त चाहिए, तो देखें: {{link}}',
  },
  requestNeedsForm: {
    en: "VeerSetu: We have your request. Add the hospital's form soon, so that we can ask more. Never pay for blood. {{link}}",
    hi: 'VeerSetu: हम रक्तदाताओं से पूछ रहे हैं। अस्पताल का फ़ॉर्म जल्द जोड़ें, ताकि और लोगों से पूछ सकें। रक्त के पैसे न दें। {{link}}',
  },
  alertsCapped: {
    en: "VeerSetu: We can ask no more donors until you add the hospital's form. Please add it now: {{link}}",
    hi: 'VeerSetu: अस्पताल का फ़ॉर्म जोड़े बिना हम और रक्तदाताओं से नहीं पूछ सकते। कृपया अभी जोड़ें: {{link}}',
  },
  donorLate: {
    en: 'VeerSetu: {{name}} can donate, but only after your deadline, so do not count on it. {{link}}',
    hi: 'VeerSetu: {{name}} रक्त दे सकते हैं, पर आपके तय समय के बाद। सिर्फ़ उनके भरोसे न रहें। {{link}}',
  },
});
