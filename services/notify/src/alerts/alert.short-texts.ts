import { defineShortTexts } from '../templates/short-text.js';

export const alertShortTexts = defineShortTexts({
  alert: {
    en: 'VeerSetu: {{blood}} needed at {{hospital}} by {{time}}. Can you donate? {{link}}',
    hi: 'VeerSetu: {{hospital}} में {{time}} तक {{blood}} चाहिए। क्या आप रक्तदान करेंगे? {{link}}',
  },
});
