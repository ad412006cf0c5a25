import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { EmptyState } from '../../ui/empty-state';
import type { Pin } from '../../ui/map/pin';
import { PlaceMap } from '../../ui/map/place-map';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { Centre } from './centre';
import { ListNotice } from './list-notice';
import { NoCentreList } from './no-centre-list';

const PAGE_SIZE = 9;

/** The centres as a list and on a map. */
export function CentresNear({ pinCode }: { pinCode: string }): ReactNode {
  const { t } = useTranslation('centres');
  const pager = usePager(PAGE_SIZE);
  const query = useCall(
    'listCentres',
    { pinCode, ...pager.paging },
    { lasting: true, keepPrevious: true },
  );
  const shown = query.data?.items;
  const pins = useMemo(
    (): Pin[] =>
      (shown ?? []).flatMap(({ lat, lon, name, address }) =>
        lat === null || lon === null ? [] : [{ lat, lon, title: name, text: address }],
      ),
    [shown],
  );
  if (query.data?.source === 'none') {
    return (
      <Section plain title={t('near', { pinCode })}>
        <NoCentreList />
      </Section>
    );
  }
  return (
    <Section plain title={t('near', { pinCode })}>
      {query.data && <ListNotice source={query.data.source} dataDate={query.data.dataDate} />}
      <PlaceMap label={t('nearest')} pins={pins} />
      <PagedList
        query={query}
        pager={pager}
        empty={<EmptyState title={t('none')} text={t('noneText')} />}
      >
        {(centres) => (
          <ul className="grid">
            {centres.map((centre) => (
              <li key={centre.id} className="card">
                <Centre centre={centre} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
