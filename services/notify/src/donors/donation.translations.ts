import type english from '../locales/donation/en.json';
import { defineTranslations } from '../templates/translations.js';

export const donationTranslations = defineTranslations<typeof english>('donation');
