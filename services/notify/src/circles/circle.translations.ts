import type english from '../locales/circle/en.json';
import { defineTranslations } from '../templates/translations.js';

export const circleTranslations = defineTranslations<typeof english>('circle');
