import type { Language } from '@veersetu/domain/languages/languages';
import type english from '../locales/alert/en.json';
import { defineTranslations } from '../templates/translations.js';

export const alertTranslations = defineTranslations<typeof english>('alert');

/** Distances run between the middles of pincodes, so less than this means nothing. */
const SAME_AREA_KM = 1.5;

export function distanceOf(km: number, language: Language): string {
  const t = alertTranslations(language);
  return km < SAME_AREA_KM ? t('sameArea') : t('km', { km: Math.round(km) });
}
