import type english from '../locales/console/en.json';
import { defineTranslations } from '../templates/translations.js';

export const consoleTranslations = defineTranslations<typeof english>('console');
