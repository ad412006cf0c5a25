import { localeOf, namesPartOfDay, type Language } from '../languages/languages.js';
import { addDays } from '../time/days.js';
import { isAlwaysOpen, WEEKDAYS, type DonorHours } from './hours.js';

/** Any Sunday would do. */
const SUNDAY = '2023-01-01';

export const formatWeekday = (weekday: number, language: Language): string =>
  new Date(addDays(SUNDAY, weekday)).toLocaleString(localeOf(language), {
    weekday: 'short',
    timeZone: 'UTC',
  });

/** Like "Mon–Sat, 9:00 am – 5:00 pm", for a screen or a notice. */
export function formatHours(hours: DonorHours, language: Language): string {
  if (isAlwaysOpen(hours)) return '24×7';
  const times = [hours.opens, hours.closes].map((clock) =>
    new Date(`${SUNDAY}T${clock}Z`).toLocaleString(localeOf(language), {
      hour: 'numeric',
      minute: '2-digit',
      timeZone: 'UTC',
      dayPeriod: namesPartOfDay(language) ? 'long' : undefined,
    }),
  );
  const fromMonday = hours.days.map((day) => day || WEEKDAYS.length).sort();
  const names = fromMonday.map((day) => formatWeekday(day, language));
  const isRun = names.length > 2 && fromMonday.every((day, index) => day - index === fromMonday[0]);
  return `${isRun ? `${names[0]}–${names.at(-1)}` : names.join(', ')}, ${times.join(' – ')}`;
}
