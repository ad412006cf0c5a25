import type english from '../locales/chat/en.json';
import { defineTranslations } from '../templates/translations.js';

export const chatTranslations = defineTranslations<typeof english>('chat');
