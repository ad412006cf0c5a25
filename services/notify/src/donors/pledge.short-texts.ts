import { defineShortTexts } from '../templates/short-text.js';

export const pledgeShortTexts = defineShortTexts('pledge');
