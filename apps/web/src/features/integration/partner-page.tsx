import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { useParam } from '../../app/use-param';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { RequestCards } from '../request/request-cards';
import { ApiKeys } from './api-keys';
import { Webhooks } from './webhooks';

const API_DOCS = '/docs';

export default function PartnerPage(): ReactNode {
  const { t } = useTranslation('integration');
  const partnerId = useParam('partnerId');
  const pager = usePager();
  const requests = useCall('listCentreRequests', { partnerId, ...pager.paging });
  return (
    <Page
      wide
      title={t('title')}
      lead={t('lead')}
      action={
        <ButtonLink to={API_DOCS} reloadDocument variant="secondary" icon={BookOpen}>
          {t('docs')}
        </ButtonLink>
      }
    >
      {/* Someone with no right to this partner is told so once, not in every section. */}
      <Loaded query={requests}>
        {() => (
          <>
            <ApiKeys partnerId={partnerId} />
            <Webhooks partnerId={partnerId} />
            <Section plain title={t('centre.title')}>
              <PagedList
                query={requests}
                pager={pager}
                empty={<EmptyState title={t('centre.none')} text={t('centre.noneText')} />}
              >
                {(items) => <RequestCards requests={items} />}
              </PagedList>
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
