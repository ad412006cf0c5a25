import { defineShortTexts } from '../templates/short-text.js';

export const accountShortTexts = defineShortTexts('account', {
  signInCode: { purpose: 'code', only: 'sms' },
});
