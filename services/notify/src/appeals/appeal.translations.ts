import type english from '../locales/appeal/en.json';
import { defineTranslations } from '../templates/translations.js';

export const appealTranslations = defineTranslations<typeof english>('appeal');
