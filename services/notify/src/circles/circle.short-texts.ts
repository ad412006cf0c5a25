import { defineShortTexts } from '../templates/short-text.js';

export const circleShortTexts = defineShortTexts('circle');
