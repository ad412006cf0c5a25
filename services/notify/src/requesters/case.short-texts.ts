import { defineShortTexts } from '../templates/short-text.js';

export const caseShortTexts = defineShortTexts({
  caseWaits: {
    en: 'VeerSetu: A case at your helpline waits for you: {{link}}',
    hi: 'VeerSetu: आपकी हेल्पलाइन का एक केस आपके इंतज़ार में है: {{link}}',
  },
  caseReturned: {
    en: 'VeerSetu: The helpline cannot go on with your request. Our search continues: {{link}}',
    hi: 'VeerSetu: हेल्पलाइन आपके अनुरोध पर आगे काम नहीं कर सकती। हमारी खोज जारी है: {{link}}',
  },
});
