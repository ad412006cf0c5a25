import type { Need } from '@veersetu/contracts/calls/request-views';
import { localeOf, type Language } from '@veersetu/domain/languages/languages';
import { NEED_STATUS } from '@veersetu/domain/requests/need-status';
import { INDIA_TIME_ZONE } from '@veersetu/domain/time/days';

export type Translate = (key: string, values?: object) => string;

/** The blanks of the web app's `first-paint.html`, in the words of its catalogues. */
export function needInWords(need: Need, language: Language, t: Translate): Record<string, string> {
  const isOpen = need.status === 'open';
  const group = need.bloodGroup.replace('-', '−') + (need.bombay ? ' (Oh)' : '');
  const time = new Date(need.neededBy).toLocaleString(localeOf(language), {
    timeZone: INDIA_TIME_ZONE,
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const remarks = [need.anyGroup && 'anyGroup', need.unverified && 'unverified'];
  return {
    title: isOpen
      ? t('title', { group, city: need.cityName })
      : t(need.movedTo ? 'ended.moved' : 'ended.title'),
    what: `${group} · ${t(`components.${need.bloodType}`)}`,
    units: t('units', { count: need.units }),
    status: t(`status.${NEED_STATUS[need.state]}`),
    hospital: need.hospitalName,
    city: need.cityName,
    deadline: isOpen ? t(need.state === 'overdue' ? 'wasNeededBy' : 'neededBy', { time }) : '',
    remarks: isOpen ? remarks.flatMap((key) => (key ? t(key) : [])).join(' ') : '',
  };
}
