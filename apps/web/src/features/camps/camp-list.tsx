import type { CampView } from '@veersetu/contracts/calls/camps';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import tent from '../../art/camp.svg';
import { formatDay } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { EmptyState } from '../../ui/empty-state';
import type { Pin } from '../../ui/map/pin';
import { PlaceMap } from '../../ui/map/place-map';
import { PagedList, usePager } from '../../ui/paged-list';

const PAGE_SIZE = 12;

export const pinsOf = (camps: readonly CampView[]): Pin[] =>
  camps.flatMap(({ lat, lon, address, date }) =>
    lat === null || lon === null
      ? []
      : { lat, lon, title: address, text: formatDay(date), variant: 'positive' },
  );

export function CampCards({ camps }: { camps: readonly CampView[] }): ReactNode {
  const { t } = useTranslation(['camps', 'common']);
  return (
    <ul className="grid">
      {camps.map(({ campId, date, hours, address, city, host, km, status }) => (
        <li key={campId} className="card card-link stack-sm">
          <p className="eyebrow">{[formatDay(date), hours].filter(Boolean).join(' · ')}</p>
          <h3>
            <Link to={pathTo('camp', { id: campId })}>{address}</Link>
          </h3>
          <p className="muted small">
            {km !== null && <strong>{t('common:km', { km: Math.max(1, km) })} · </strong>}
            {city} · {host}
          </p>
          {status !== 'listed' && <Badge tone="warning">{t(`statuses.${status}`)}</Badge>}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  pinCode?: string;
  from?: string;
  withMap?: boolean;
}

/** The coming camps, by date. It belongs under a second-level heading. */
export function CampList({ pinCode, from, withMap }: Props): ReactNode {
  const { t } = useTranslation('camps');
  const pager = usePager(PAGE_SIZE);
  return (
    <PagedList
      query={useCall('listCamps', { pinCode, from, ...pager.paging })}
      pager={pager}
      empty={<EmptyState picture={tent} title={t('list.none')} text={t('list.noneText')} />}
    >
      {(camps) => (
        <>
          <CampCards camps={camps} />
          {withMap && <PlaceMap label={t('list.map')} pins={pinsOf(camps)} />}
        </>
      )}
    </PagedList>
  );
}
