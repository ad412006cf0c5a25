import { defineShortTexts } from '../templates/short-text.js';

export const campShortTexts = defineShortTexts('camp', {
  campInvitation: { purpose: 'bulk' },
});
