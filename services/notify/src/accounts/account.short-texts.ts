import { defineShortTexts } from '../templates/short-text.js';

export const accountShortTexts = defineShortTexts({
  signInCode: {
    purpose: 'code',
    only: 'sms',
    en: 'VeerSetu: {{code}} is your code. Never tell it to anyone, not even to us.',
    hi: 'VeerSetu: आपका कोड {{code}} है। इसे किसी को न बताएँ।',
  },
  signInChanged: {
    en: 'VeerSetu: The way you sign in has changed. If that was not you, tell us: {{link}}',
    hi: 'VeerSetu: आपके साइन इन का तरीक़ा बदला है। यह आपने नहीं किया, तो हमें बताएँ: {{link}}',
  },
});
