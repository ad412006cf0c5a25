import type { Language } from '@veersetu/domain/languages/languages';
import type english from '../locales/chat/en.json';
import { defineTranslations } from '../templates/translations.js';

export const chatTranslations = defineTranslations<typeof english>('chat');

/** A misread health question harms someone, so the English follows the translation. */
export function healthQuestion(language: Language, kg: number): string {
  const texts = [language, 'en' as const].map((it) => chatTranslations(it)('health', { kg }));
  return [...new Set(texts)].join('\n\n');
}
