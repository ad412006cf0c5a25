import { Droplet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { PagedList, usePager } from '../../ui/paged-list';
import { NeedSummary } from '../need/need-summary';

export default function MyRequestsPage(): ReactNode {
  const { t } = useTranslation('request');
  const pager = usePager();
  const query = useCall('listRequests', pager.paging);
  return (
    <Page
      wide
      title={t('list.title')}
      action={
        <ButtonLink to={pathTo('bloodRequest')} icon={Droplet}>
          {t('form.title')}
        </ButtonLink>
      }
    >
      <PagedList
        query={query}
        pager={pager}
        empty={<EmptyState title={t('list.none')} text={t('list.noneText')} />}
      >
        {(requests) => (
          <ul className="grid">
            {requests.map((request) => (
              <li key={request.rid} className="card card-link stack">
                <h2 className="subheading">
                  <Link to={pathTo('request', { rid: request.rid })}>
                    {t('live.title', { name: request.patientName })}
                  </Link>
                </h2>
                <NeedSummary need={request} />
                <hr />
                <p className="muted small">
                  {t('list.progress', {
                    pledged: request.pledged,
                    given: request.unitsGiven,
                    units: request.units,
                  })}
                </p>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Page>
  );
}
