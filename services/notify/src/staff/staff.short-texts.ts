import { defineShortTexts } from '../templates/short-text.js';

export const staffShortTexts = defineShortTexts('staff');
