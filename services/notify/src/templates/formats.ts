import type { Need } from '@veersetu/contracts/calls/request-views';
import { formatHours } from '@veersetu/domain/centres/format-hours';
import { formatPhone } from '@veersetu/domain/input/phone';
import { inEachLanguage, localeOf, type Language } from '@veersetu/domain/languages/languages';
import { INDIA_TIME_ZONE } from '@veersetu/domain/time/days';
import { commonTranslations } from './common.translations.js';

export type Facts = [label: string, value: string][];

const dateFormat = (
  options: Intl.DateTimeFormatOptions,
): ((iso: string, language: Language) => string) => {
  const inIndia = { timeZone: INDIA_TIME_ZONE, ...options };
  const formats = inEachLanguage(
    (language) => new Intl.DateTimeFormat(localeOf(language), inIndia),
  );
  return (iso, language) => formats[language].format(new Date(iso));
};

export const formatDay = dateFormat({ dateStyle: 'long' });
export const formatTime = dateFormat({
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

/** The values that most texts about a request use. */
export const requestNames = (
  need: Need,
  language: Language,
): { blood: string; hospital: string } => ({
  blood: [
    need.bloodGroup,
    need.bombay && commonTranslations(language)('bombay'),
    commonTranslations(language)(need.bloodType),
  ]
    .filter(Boolean)
    .join(' '),
  hospital: need.hospitalName,
});

export function factsOf(need: Need, language: Language): Facts {
  const t = commonTranslations(language);
  const { blood } = requestNames(need, language);
  const time = formatTime(need.neededBy, language);
  return [
    [t('needed'), need.anyGroup ? t('anyGroup', { blood }) : blood],
    [t('units'), String(need.units)],
    [t('hospital'), `${need.hospitalName}, ${need.cityName} ${need.pinCode}`],
    [t('neededBy'), need.state === 'overdue' ? t('overdue', { time }) : time],
    ...(need.unverified ? ([[t('form'), t('noForm')]] satisfies Facts) : []),
  ];
}

/** What the blood centre itself tells donors. */
export function centreFacts({ centre, hospitalName }: Need, language: Language): Facts {
  if (!centre) return [];
  const t = commonTranslations(language);
  const facts: [string, string | null][] = [
    [t('centre'), centre.name === hospitalName ? null : centre.name],
    [t('centreHours'), centre.hours && formatHours(centre.hours, language)],
    [t('centrePhone'), centre.phone && formatPhone(centre.phone)],
    [t('directions'), centre.directions],
  ];
  return facts.flatMap(([label, value]): Facts => (value ? [[label, value]] : []));
}

export const formatClock = dateFormat({ hour: 'numeric', minute: '2-digit' });
