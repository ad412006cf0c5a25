import { defineShortTexts } from '../templates/short-text.js';

export const appealShortTexts = defineShortTexts('appeal', {
  /** Under the share for bulk, so that a shelf never spends what is kept for patients. */
  appeal: { purpose: 'bulk' },
});
