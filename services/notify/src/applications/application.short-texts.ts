import { defineShortTexts } from '../templates/short-text.js';

export const applicationShortTexts = defineShortTexts('application');
