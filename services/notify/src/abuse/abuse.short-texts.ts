import { defineShortTexts } from '../templates/short-text.js';

export const abuseShortTexts = defineShortTexts('abuse');
