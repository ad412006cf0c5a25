import { expect, test } from '@jest/globals';
import { LANGUAGES } from '@veersetu/domain/languages/languages';
import { chatTranslations, healthQuestion } from './chat.translations.js';

const BUTTONS = [
  ...(['health.well', 'health.unsure', 'inOneHour', 'inThreeHours'] as const),
  ...(['thisEvening', 'thisMorning', 'tomorrowMorning', 'byDeadline'] as const),
];

test.each(LANGUAGES)(
  "%s keeps within WhatsApp's limits, and asks of health in English too",
  (language) => {
    const t = chatTranslations(language);
    const question = healthQuestion(language, 45);
    expect(question.startsWith(t('health', { kg: 45 }))).toBe(true);
    expect(question.match(/Does any of these apply to you/g)).toHaveLength(1);
    expect(question.length).toBeLessThanOrEqual(1024);
    expect(BUTTONS.map((key) => t(key)).filter((title) => title.length > 20)).toEqual([]);
  },
);
