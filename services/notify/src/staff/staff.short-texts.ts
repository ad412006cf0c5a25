import { defineShortTexts } from '../templates/short-text.js';

export const staffShortTexts = defineShortTexts({
  staffInvited: {
    en: 'VeerSetu: {{name}} invites you to join its staff. Log in with this number to answer: {{link}}',
    hi: 'VeerSetu: {{name}} ने आपको स्टाफ़ में बुलाया है। जवाब देने के लिए इसी नंबर से लॉग इन करें: {{link}}',
  },
  staffConfirmed: {
    en: 'VeerSetu: You are now on the staff of {{name}}. Your workspace: {{link}}',
    hi: 'VeerSetu: अब आप {{name}} के स्टाफ़ में हैं। आपका कार्यस्थल: {{link}}',
  },
});
