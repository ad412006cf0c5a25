import { defineShortTexts } from '../templates/short-text.js';

export const alertShortTexts = defineShortTexts({
  /** A DLT template may have three variables, so the deadline is left to the page. */
  alert: {
    purpose: 'alert',
    only: 'sms',
    en: 'VeerSetu: {{blood}} needed at {{hospital}}. Can you donate? {{link}}',
    hi: 'VeerSetu: {{hospital}} में {{blood}} चाहिए। रक्तदान करेंगे? {{link}}',
  },
  alertWithButtons: {
    purpose: 'alert',
    only: 'whatsapp',
    en: 'VeerSetu: a patient near you needs {{blood}} at {{hospital}} by {{time}}. Can you donate? Giving is voluntary and unpaid. Details: {{link}}',
    hi: 'VeerSetu: आपके पास {{hospital}} में एक मरीज़ को {{time}} तक {{blood}} चाहिए। क्या आप रक्तदान करेंगे? रक्तदान स्वैच्छिक है, इसके पैसे नहीं मिलते। जानकारी: {{link}}',
    buttons: {
      en: ['Yes, I can donate', 'No, not this time'],
      hi: ['हाँ, रक्तदान करना है', 'नहीं, इस बार नहीं'],
    },
  },
});

/** What `templateIds` in SMS_PROVIDER stands for. Operators have registered it, so it never changes. */
export const originalAlert = defineShortTexts({
  text: {
    en: 'VeerSetu: {{blood}} needed at {{hospital}} by {{time}}. Can you donate? {{link}}',
    hi: 'VeerSetu: {{hospital}} में {{time}} तक {{blood}} चाहिए। क्या आप रक्तदान करेंगे? {{link}}',
  },
}).text;
