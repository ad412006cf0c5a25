import type english from '../locales/failure/en.json';
import { defineTranslations } from '../templates/translations.js';

export const failureTranslations = defineTranslations<typeof english>('failure');
