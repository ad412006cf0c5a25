import type english from '../locales/pledge/en.json';
import { defineTranslations } from '../templates/translations.js';

export const pledgeTranslations = defineTranslations<typeof english>('pledge');
