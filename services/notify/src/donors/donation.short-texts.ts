import { defineShortTexts } from '../templates/short-text.js';

export const donationShortTexts = defineShortTexts('donation', {
  rested: { purpose: 'bulk' },
});
