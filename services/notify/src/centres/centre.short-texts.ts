import { defineShortTexts } from '../templates/short-text.js';

export const centreShortTexts = defineShortTexts({
  requestAtCentre: {
    purpose: 'bulk',
    en: 'VeerSetu: A new request for {{blood}} names your blood centre: {{link}}',
    hi: 'VeerSetu: आपके ब्लड सेंटर में {{blood}} का नया अनुरोध है: {{link}}',
  },
  requestClaimed: {
    en: 'VeerSetu: {{hospital}} will receive your donors, and can now see your request. {{link}}',
    hi: 'VeerSetu: {{hospital}} आपके रक्तदाताओं को लेगा, और अब आपका अनुरोध देख सकता है। {{link}}',
  },
});
