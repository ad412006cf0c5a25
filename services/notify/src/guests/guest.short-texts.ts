import { defineShortTexts } from '../templates/short-text.js';

export const guestShortTexts = defineShortTexts('guest');
