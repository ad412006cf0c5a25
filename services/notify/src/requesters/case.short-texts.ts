import { defineShortTexts } from '../templates/short-text.js';

export const caseShortTexts = defineShortTexts('case');
