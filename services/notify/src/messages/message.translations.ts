import type english from '../locales/message/en.json';
import { defineTranslations } from '../templates/translations.js';

export const messageTranslations = defineTranslations<typeof english>('message');
