import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../../api/use-call';
import { EmptyState } from '../../../ui/empty-state';
import { PagedList } from '../../../ui/paged-list';
import { Section } from '../../../ui/section';
import { Filter } from '../../../ui/filter';
import { LIVE } from '../tabs';
import { useFiltered } from '../../../ui/use-listing';
import { RequestCard } from './request-card';

const SHOWN = ['open', 'ended'] as const;

/** Everyone's requests, or one member's. */
export function Requests({ requester }: { requester?: string }): ReactNode {
  const { t } = useTranslation('console');
  const [show, setShow, pager] = useFiltered<(typeof SHOWN)[number]>('open');
  const requests = useCall('listAllRequests', { show, requester, ...pager.paging }, LIVE);
  const labelOf = (value: typeof show): string => t(`requests.${value}`);
  return (
    <Section
      plain
      title={t('tabs.requests')}
      action={<Filter values={SHOWN} current={show} labelOf={labelOf} onChange={setShow} />}
    >
      <PagedList query={requests} pager={pager} empty={<EmptyState title={t('requests.none')} />}>
        {(items) => (
          <ul className="stack">
            {items.map((request) => (
              <RequestCard key={request.rid} request={request} linksToRequester={!requester} />
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
