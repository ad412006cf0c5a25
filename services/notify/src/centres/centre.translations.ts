import type english from '../locales/centre/en.json';
import { defineTranslations } from '../templates/translations.js';

export const centreTranslations = defineTranslations<typeof english>('centre');
