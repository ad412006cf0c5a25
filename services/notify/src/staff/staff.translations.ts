import type english from '../locales/staff/en.json';
import { defineTranslations } from '../templates/translations.js';

export const staffTranslations = defineTranslations<typeof english>('staff');
