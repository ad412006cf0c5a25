import type english from '../locales/account/en.json';
import { defineTranslations } from '../templates/translations.js';

export const accountTranslations = defineTranslations<typeof english>('account');
