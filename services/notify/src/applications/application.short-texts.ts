import { defineShortTexts } from '../templates/short-text.js';

export const applicationShortTexts = defineShortTexts({
  applicationDecided: {
    en: 'VeerSetu: There is a decision about {{name}}. Read it here: {{link}}',
    hi: 'VeerSetu: {{name}} के बारे में फ़ैसला आया है। यहाँ पढ़ें: {{link}}',
  },
});
