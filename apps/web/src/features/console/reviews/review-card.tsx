import type { ReviewView } from '@veersetu/contracts/calls/abuse';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { send } from '../../../api/send';
import { pathTo } from '../../../app/path-to';
import { formatTime } from '../../../i18n/format';
import { Badge } from '../../../ui/badge';
import { ButtonLink } from '../../../ui/button';
import { ConfirmedButton } from '../../../ui/confirmed-button';
import { ActionButton } from '../../../ui/action-button';
import { toMember, toTab } from '../tabs';

function Report({ report }: { report: ReviewView['reports'][number] }): ReactNode {
  const { t } = useTranslation('console');
  const { rid, pledgeId, reason, reporter, verdict, counts } = report;
  return (
    <li className="stack-sm">
      <p className="cluster tags">
        <strong>{t(`reviews.why.${reason ?? 'none'}`)}</strong>
        <Badge>{t(pledgeId ? 'reviews.asDonor' : 'reviews.asRequester')}</Badge>
        {verdict && <Badge tone="success">{t(`reviews.${verdict}`)}</Badge>}
        {!verdict && !counts && <Badge>{t('reviews.notCounted')}</Badge>}
      </p>
      <p className="cluster small">
        <span className="muted">{formatTime(report.at)}</span>
        <Link to={pathTo('request', { rid })}>{t('reviews.request')}</Link>
        {reporter && <Link to={toMember(reporter)}>{t('reviews.reporter')}</Link>}
      </p>
    </li>
  );
}

export function ReviewCard({ review }: { review: ReviewView }): ReactNode {
  const { t } = useTranslation('console');
  const { uid, userName, heldAt, reports } = review;
  const name = userName ?? t('reviews.erased');
  return (
    <li className="card stack">
      <div className="cluster spread">
        <h3 className="subheading">{userName ? <Link to={toMember(uid)}>{name}</Link> : name}</h3>
        <Badge tone={heldAt ? 'danger' : 'warning'}>
          {heldAt ? t('reviews.held', { time: formatTime(heldAt) }) : t('reviews.reported')}
        </Badge>
      </div>
      {reports.length === 0 && <p className="muted">{t('reviews.takenBack')}</p>}
      <ul className="rows">
        {reports.map((report) => (
          <Report key={report.id} report={report} />
        ))}
      </ul>
      <div className="cluster">
        <ActionButton act={() => send('decideReview', { uid, verdict: 'released' })}>
          {t(heldAt ? 'reviews.release' : 'reviews.dismiss')}
        </ActionButton>
        <ConfirmedButton
          label={t('reviews.uphold')}
          question={t('suspendQuestion', { name })}
          text={t('members.suspendText')}
          onConfirm={() => send('decideReview', { uid, verdict: 'upheld' })}
        />
        <ButtonLink to={toTab('audit', { q: userName ?? uid })} variant="quiet" size="small">
          {t('reviews.contacts')}
        </ButtonLink>
      </div>
    </li>
  );
}
