import { defineShortTexts } from '../templates/short-text.js';

export const donationShortTexts = defineShortTexts({
  certificate: {
    en: 'VeerSetu: Thank you for giving blood. Your certificate: {{link}}',
    hi: 'VeerSetu: रक्तदान के लिए धन्यवाद। आपका प्रमाणपत्र: {{link}}',
  },
  rested: {
    purpose: 'bulk',
    en: 'VeerSetu: Your rest has ended, and you can give blood again. {{link}}',
    hi: 'VeerSetu: आपका आराम पूरा हुआ। आप फिर रक्तदान कर सकते हैं। {{link}}',
  },
});
