import type english from '../locales/common/en.json';
import { defineTranslations } from './translations.js';

export const commonTranslations = defineTranslations<typeof english>('common');
