import { defineShortTexts } from '../templates/short-text.js';

export const requesterShortTexts = defineShortTexts('requester');
