import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { EmptyState } from '../../ui/empty-state';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { RequestCards } from '../request/request-cards';
import type { TabProps } from '../workspace/tabs';

export default function CentreTab({ partner: { partnerId } }: TabProps): ReactNode {
  const { t } = useTranslation('integration');
  const pager = usePager();
  return (
    <Section plain title={t('centre.title')}>
      <PagedList
        query={useCall('listCentreRequests', { partnerId, ...pager.paging })}
        pager={pager}
        empty={<EmptyState title={t('centre.none')} />}
      >
        {(items) => <RequestCards requests={items} />}
      </PagedList>
    </Section>
  );
}
