import type { ApplicationView } from '@veersetu/contracts/calls/applications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import checklist from '../../art/checklist.svg';
import { formatDay, formatTime } from '../../i18n/format';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Facts } from '../../ui/facts';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { PagedList, usePager } from '../../ui/paged-list';
import { StatusBadge } from './status-badge';

function NextSteps({
  application: { rid, kind, vid },
}: {
  application: ApplicationView;
}): ReactNode {
  const { t } = useTranslation('applications');
  if (kind === 'camp')
    return <ButtonLink to={pathTo('campDesk', { id: rid })}>{t('mine.manage')}</ButtonLink>;
  if (!vid) return <ButtonLink to={pathTo('camps')}>{t('findCamp')}</ButtonLink>;
  return (
    <>
      <ButtonLink to={pathTo('partner', { partnerId: rid })}>{t('mine.tools')}</ButtonLink>
      <ButtonLink to={pathTo('verifyOrganization', { vid })} variant="secondary">
        {t('mine.card')}
      </ButtonLink>
    </>
  );
}

function Application({ application }: { application: ApplicationView }): ReactNode {
  const { t } = useTranslation(['applications', 'common']);
  const { kind, name, city, campDate, submittedAt, status, reason, suspended } = application;
  return (
    <li className="card stack-sm">
      <div className="cluster spread">
        <p className="eyebrow">{t(`kinds.${kind}`)}</p>
        <StatusBadge application={application} />
      </div>
      <h2 className="subheading">{kind === 'camp' ? application.address : name}</h2>
      <Facts
        items={[
          [t('common:fields.city'), city],
          [t('facts.campDate'), campDate && formatDay(campDate)],
          [t('facts.sent'), formatTime(submittedAt)],
        ]}
      />
      {status === 'pending' && <p className="muted small">{t('mine.waiting')}</p>}
      {reason && (
        <Notice title={t('facts.reason')}>
          <p className="paragraphs">{reason}</p>
        </Notice>
      )}
      {status === 'approved' && !suspended && (
        <div className="actions">
          <NextSteps application={application} />
        </div>
      )}
    </li>
  );
}

export default function MyApplicationsPage(): ReactNode {
  const { t } = useTranslation('applications');
  const pager = usePager();
  return (
    <Page title={t('mine.title')}>
      <PagedList
        query={useCall('listMyApplications', pager.paging)}
        pager={pager}
        empty={<EmptyState picture={checklist} title={t('mine.none')} />}
      >
        {(items) => (
          <ul className="stack">
            {items.map((item) => (
              <Application key={item.rid} application={item} />
            ))}
          </ul>
        )}
      </PagedList>
      <div className="actions">
        <ButtonLink to={pathTo('registerOrganization')} variant="secondary">
          {t('mine.newOrganization')}
        </ButtonLink>
        <ButtonLink to={pathTo('registerCamp')} variant="secondary">
          {t('mine.newCamp')}
        </ButtonLink>
      </div>
    </Page>
  );
}
