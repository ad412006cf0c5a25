import type { MyPledge } from '@veersetu/contracts/calls/request-views';
import { dayOf, formatAge } from '@veersetu/domain/time/days';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pathTo } from '../../app/path-to';
import { formatDay, formatTime, groupSign } from '../../i18n/format';
import { currentLanguage } from '../../i18n/i18n';
import { Button, ButtonLink } from '../../ui/button';
import { CallLink } from '../../ui/call-link';
import { DirectionsLink } from '../../ui/directions-link';
import { Facts } from '../../ui/facts';
import { Notice } from '../../ui/notice';
import { saveFile } from '../../ui/save-file';
import { Section } from '../../ui/section';
import { ReportButton } from '../abuse/report-button';
import { calendarEntry } from './calendar-entry';

const ADVICE = ['eat', 'carry', 'noMoney', 'after'] as const;

/** All that a donor who has said yes needs: whom to call, where to go and by when. */
export function PledgeCard({ pledge }: { pledge: MyPledge }): ReactNode {
  const { t } = useTranslation(['pledge', 'common']);
  const { rid, details, arriveBy } = pledge;
  const { name, h: hospital, c: city, ap: pincode, cn: phone } = details;
  const place = `${hospital}, ${city} ${pincode}`;

  function addToCalendar(): void {
    const url = window.location.origin + pathTo('donor');
    const entry = calendarEntry({
      id: rid,
      start: new Date(arriveBy),
      title: t('card.event'),
      place,
      url,
    });
    saveFile(new Blob([entry], { type: 'text/calendar' }), 'blood-donation.ics');
  }

  return (
    <div className="stack">
      <div className="card card-raised stack">
        {pledge.standby && (
          <Notice tone="warning" title={t('card.standby')}>
            {t('card.standbyText')}
          </Notice>
        )}
        <div>
          <p className="eyebrow">{t('card.arriveBy', { time: formatTime(arriveBy) })}</p>
          <h2>{hospital}</h2>
          <p className="muted">
            {city} {pincode}
          </p>
        </div>
        <CallLink phone={phone} large />
        {pledge.phoneHidden && <Notice>{t('card.phoneHidden')}</Notice>}
        <div className="actions actions-fill">
          <DirectionsLink place={[place]} />
          <Button variant="secondary" size="small" icon={CalendarPlus} onClick={addToCalendar}>
            {t('card.calendar')}
          </Button>
        </div>
        <Facts
          items={[
            [t('card.patient'), name],
            [t('common:fields.birthDay'), formatDay(details.dob)],
            [t('common:fields.age'), formatAge(details.dob, dayOf(new Date()), currentLanguage())],
            [t('common:fields.sex'), t(`common:sexes.${details.sex}`)],
            [t('common:fields.bloodGroup'), groupSign(details.bg)],
            [t('common:fields.component'), t(`common:components.${details.bt}`)],
            [t('common:fields.units'), details.bu],
            [t('common:fields.neededBy'), formatTime(pledge.neededBy)],
          ]}
        />
      </div>
      <Section title={t('card.before')}>
        <ol className="steps">
          {ADVICE.map((step) => (
            <li key={step}>{t(`card.advice.${step}`)}</li>
          ))}
        </ol>
        <ButtonLink to={pathTo('decline', { rid })} variant="quiet">
          {t('card.withdraw')}
        </ButtonLink>
      </Section>
      <ReportButton rid={rid} />
    </div>
  );
}
