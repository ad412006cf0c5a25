import { defineShortTexts } from '../templates/short-text.js';

export const guestShortTexts = defineShortTexts({
  guestPledged: {
    en: 'VeerSetu: You told the helpline that you will give blood at {{hospital}} by {{time}}. If you cannot: {{link}}',
    hi: 'VeerSetu: आपने हेल्पलाइन से कहा है कि {{hospital}} में {{time}} तक रक्तदान करेंगे। न आ सकें तो: {{link}}',
  },
  guestAmended: {
    en: 'VeerSetu: The request at {{hospital}} has changed. Please ring the helpline before you set out.',
    hi: 'VeerSetu: {{hospital}} का अनुरोध बदला है। निकलने से पहले हेल्पलाइन को फ़ोन करें।',
  },
});
