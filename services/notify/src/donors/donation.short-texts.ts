import { defineShortTexts } from '../templates/short-text.js';

export const donationShortTexts = defineShortTexts({
  certificate: {
    en: 'VeerSetu: Thank you for giving blood. Your certificate: {{link}}',
    hi: 'VeerSetu: रक्तदान के लिए धन्यवाद। आपका प्रमाणपत्र: {{link}}',
  },
  rested: {
    purpose: 'bulk',
    en: 'VeerSetu: Your rest has ended. See what you can give now. {{link}}',
    hi: 'VeerSetu: आपका आराम पूरा हुआ। देखें, अब क्या दे सकते हैं। {{link}}',
  },
});
