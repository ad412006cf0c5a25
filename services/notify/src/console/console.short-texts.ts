import { defineShortTexts } from '../templates/short-text.js';

export const consoleShortTexts = defineShortTexts('console', {
  donorInvitation: { purpose: 'bulk', only: 'sms' },
});
