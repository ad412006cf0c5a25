import type { MyPledge } from '@veersetu/contracts/calls/request-views';
import { isOpenAt } from '@veersetu/domain/centres/hours';
import { dayOf, formatAge } from '@veersetu/domain/time/days';
import { CalendarPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { send } from '../../api/send';
import { pathTo } from '../../app/path-to';
import { formatDay, formatTime, groupSign } from '../../i18n/format';
import { currentLanguage } from '../../i18n/i18n';
import { useWording } from '../../i18n/use-wording';
import { EarlierAccountPrompt } from '../../session/earlier-account-prompt';
import { Button, ButtonLink } from '../../ui/button';
import { CallLink } from '../../ui/call-link';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { DirectionsLink } from '../../ui/directions-link';
import { Facts } from '../../ui/facts';
import { InReach } from '../../ui/in-reach';
import { Notice } from '../../ui/notice';
import { saveFile } from '../../ui/save-file';
import { Section } from '../../ui/section';
import { ReportButton } from '../abuse/report-button';
import { CentreVisit } from '../centres/centre-visit';
import { useProfile } from '../profile/use-profile';
import { AnswerAgain } from './answer-again';
import { calendarEntry } from './calendar-entry';
import { answerPath } from './links';

const ADVICE = ['eat', 'carry', 'noMoney', 'after'] as const;

export interface PledgeCardProps {
  pledge: MyPledge;
  /** Of the alert's link by which the donor came. */
  token?: string;
  /** The donor is the one who is signed in. */
  isMine?: boolean;
}

function PatientFacts({ pledge: { details, neededBy } }: { pledge: MyPledge }): ReactNode {
  const { t } = useTranslation(['pledge', 'common']);
  return (
    <Facts
      items={[
        [t('card.patient'), details.name],
        [t('card.ward'), details.ward],
        [t('common:fields.birthDay'), !details.dobEstimated && formatDay(details.dob)],
        [
          t('common:fields.age'),
          formatAge(details.dob, dayOf(new Date()), currentLanguage(), details.dobEstimated),
        ],
        [t('common:fields.sex'), t(`common:sexes.${details.sex}`)],
        [t('common:fields.bloodGroup'), groupSign(details.bg)],
        [t('common:fields.component'), t(`common:components.${details.bt}`)],
        [t('common:fields.units'), details.bu],
        [t('common:fields.neededBy'), formatTime(neededBy)],
      ]}
    />
  );
}

/** All that a donor who has said yes needs: whom to call, where to go and by when. */
export function PledgeCard({ pledge, token, isMine = true }: PledgeCardProps): ReactNode {
  const t = useWording('pledge', pledge.shelf && 'appeal');
  const { rid, details, arriveBy, shelf, centre } = pledge;
  const { h: hospital, c: city, ap: pincode, cn: phone } = details;
  const navigate = useNavigate();
  const [claiming, setClaiming] = useState(false);
  const isNew = useProfile().data?.complete === false;
  const place = `${hospital}, ${city} ${pincode}`;
  const directions = <DirectionsLink place={[place]} />;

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
      {(pledge.late || pledge.unconfirmed) && <AnswerAgain pledge={pledge} token={token} />}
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
        <InReach>{shelf ? directions : <CallLink phone={phone} large />}</InReach>
        {!shelf && pledge.phoneHidden && <Notice>{t('card.phoneHidden')}</Notice>}
        <div className="actions actions-fill">
          {!shelf && directions}
          <Button variant="secondary" size="small" icon={CalendarPlus} onClick={addToCalendar}>
            {t('card.calendar')}
          </Button>
        </div>
        {centre && (
          <CentreVisit
            centre={centre}
            ringFirst={!!centre.hours && !isOpenAt(centre.hours, new Date(arriveBy))}
          />
        )}
        {shelf ? (
          <Facts items={[[t('common:fields.component'), t(`common:components.${details.bt}`)]]} />
        ) : (
          <PatientFacts pledge={pledge} />
        )}
      </div>
      <Section title={t('card.before')}>
        <ol className="steps">
          {ADVICE.map((step) => (
            <li key={step}>{t(`card.advice.${step}`)}</li>
          ))}
        </ol>
        {isMine && (
          <Button variant="secondary" onClick={() => setClaiming(true)}>
            {t('card.donated')}
          </Button>
        )}
        <ButtonLink to={answerPath('decline', rid, token)} variant="quiet">
          {t('card.withdraw')}
        </ButtonLink>
      </Section>
      {isMine && <EarlierAccountPrompt />}
      {isMine && isNew && (
        <Notice title={t('card.profileTitle')}>
          <Link to={pathTo('profile')}>{t('card.profile')}</Link>
        </Notice>
      )}
      {isMine && !shelf && <ReportButton rid={rid} />}
      {claiming && (
        <ConfirmDialog
          title={t('card.donatedTitle')}
          confirmLabel={t('card.donated')}
          onConfirm={() =>
            send('answerDidYouDonate', { rid, donated: true }).then(() => navigate(pathTo('donor')))
          }
          onClose={() => setClaiming(false)}
        >
          <p>{t('card.donatedText')}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
