import type english from '../locales/case/en.json';
import { defineTranslations } from '../templates/translations.js';

export const caseTranslations = defineTranslations<typeof english>('case');
