import { Droplet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { PagedList, usePager } from '../../ui/paged-list';
import { RequestCards } from './request-cards';

export default function MyRequestsPage(): ReactNode {
  const { t } = useTranslation(['request', 'common']);
  const pager = usePager();
  const query = useCall('listRequests', pager.paging);
  return (
    <Page
      wide
      title={t('list.title')}
      action={
        <ButtonLink to={pathTo('bloodRequest')} icon={Droplet}>
          {t('common:askForBlood')}
        </ButtonLink>
      }
    >
      <PagedList
        query={query}
        pager={pager}
        empty={<EmptyState title={t('list.none')} text={t('list.noneText')} />}
      >
        {(requests) => <RequestCards requests={requests} />}
      </PagedList>
    </Page>
  );
}
