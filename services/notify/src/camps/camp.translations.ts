import type english from '../locales/camp/en.json';
import { defineTranslations } from '../templates/translations.js';

export const campTranslations = defineTranslations<typeof english>('camp');
