import { defineShortTexts } from '../templates/short-text.js';

export const alertShortTexts = defineShortTexts('alert', {
  /** A DLT template may have three variables, so the deadline is left to the page. */
  alert: { purpose: 'alert', only: 'sms' },
  alertWithButtons: { purpose: 'alert', only: 'whatsapp', buttons: true },
});

/** What `templateIds` in SMS_PROVIDER stands for. Operators have registered it, so it never changes. */
export const originalAlert = defineShortTexts('originalAlert').text;
