import type english from '../locales/application/en.json';
import { defineTranslations } from '../templates/translations.js';

export const applicationTranslations = defineTranslations<typeof english>('application');
