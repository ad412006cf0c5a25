import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { PATHS } from '../../app/paths';
import { EmptyState } from '../../ui/empty-state';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/section';
import { Centre } from './centre';
import { ListNotice } from './list-notice';
import { NoCentreList } from './no-centre-list';

const SHOWN = 3;

export function NearestCentres({ pinCode, city }: { pinCode: string; city?: string }): ReactNode {
  const { t } = useTranslation('centres');
  const query = useCall('listCentres', { pinCode, city, limit: SHOWN }, { lasting: true });
  return (
    <Section title={t('nearest')}>
      <Loaded query={query}>
        {({ items, source, dataDate }) =>
          source === 'none' ? (
            <NoCentreList />
          ) : items.length === 0 ? (
            <EmptyState title={t('none')} text={t('noneText')} />
          ) : (
            <>
              <ListNotice source={source} dataDate={dataDate} />
              <ul className="rows">
                {items.map((centre) => (
                  <li key={centre.id}>
                    <Centre centre={centre} brief />
                  </li>
                ))}
              </ul>
              <Link to={`${PATHS.centres}?pincode=${pinCode}`}>{t('more')}</Link>
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
