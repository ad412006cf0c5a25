import type { Need } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { TIMINGS } from '../../app/timings';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { NeedSummary } from '../need/need-summary';

const PAGE_SIZE = 4;

function Offers({ needs }: { needs: (Need & { km: number })[] }): ReactNode {
  const { t } = useTranslation('need');
  return (
    <ul className="rows">
      {needs.map((need) => (
        <li key={need.rid} className="stack">
          <NeedSummary need={need} km={need.km} />
          <div className="actions">
            <ButtonLink
              to={pathTo('accept', { rid: need.rid })}
              variant={need.shelf ? 'secondary' : undefined}
            >
              {t('offer.donate')}
            </ButtonLink>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function NearbyAppeals(): ReactNode {
  const { t } = useTranslation('donor');
  const appeals = useCall('listNearbyAppeals', { limit: PAGE_SIZE }).data?.items ?? [];
  return (
    appeals.length > 0 && (
      <Section title={t('nearby.appeals')}>
        <Offers needs={appeals} />
      </Section>
    )
  );
}

export function NearbyNeeds(): ReactNode {
  const { t } = useTranslation('donor');
  const pager = usePager(PAGE_SIZE);
  const query = useCall('listNearbyNeeds', pager.paging, { everyMs: TIMINGS.slowRefresh });
  return (
    <Section title={t('nearby.title')}>
      <PagedList
        query={query}
        pager={pager}
        empty={<EmptyState title={t('nearby.none')} text={t('nearby.noneText')} />}
      >
        {(needs) => <Offers needs={needs} />}
      </PagedList>
    </Section>
  );
}
