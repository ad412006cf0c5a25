import type english from '../locales/abuse/en.json';
import { defineTranslations } from '../templates/translations.js';

export const abuseTranslations = defineTranslations<typeof english>('abuse');
