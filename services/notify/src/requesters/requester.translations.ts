import type english from '../locales/requester/en.json';
import { defineTranslations } from '../templates/translations.js';

export const requesterTranslations = defineTranslations<typeof english>('requester');
