import { defineShortTexts } from '../templates/short-text.js';

export const centreShortTexts = defineShortTexts('centre', {
  requestAtCentre: { purpose: 'bulk' },
});
