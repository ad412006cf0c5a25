import type { Component } from '@veersetu/domain/blood/components';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { E_RAKTKOSH_URL } from '@veersetu/domain/places/centre-sources';
import { STOCK_RADIUS_KM } from '@veersetu/domain/stock/stock';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { TIMINGS } from '../../app/timings';
import { Button } from '../../ui/button';
import { Loading } from '../../ui/loading';
import { StockedCentre } from './stocked-centre';

const SHOWN_AT_FIRST = 3;
const MOST_SHOWN = 30;

interface Props {
  pinCode: string;
  city?: string;
  bloodGroup: BloodGroup;
  bombay: boolean;
  bloodType: Component;
}

/** The nearest centres that report this blood, as their answers arrive. */
export function StockList(wanted: Props): ReactNode {
  const { t } = useTranslation('stock');
  const [showsAll, setShowsAll] = useState(false);
  const [searching, setSearching] = useState(false);
  const everyMs = searching ? TIMINGS.stockSearch : TIMINGS.slowRefresh;
  const { data, failure } = useCall('findStock', { ...wanted, limit: MOST_SHOWN }, { everyMs });
  if (searching !== (data?.network === 'searching')) setSearching(!searching);

  const portal = (
    <a href={E_RAKTKOSH_URL} target="_blank" rel="noreferrer">
      {t('portal')}
    </a>
  );
  // What was loaded before may have lapsed since.
  if (failure)
    return (
      <p>
        {t('failed')} {portal}
      </p>
    );
  if (!data) return <Loading />;

  const { items, network } = data;
  return (
    <>
      {items.length > 0 ? (
        <>
          <p>
            <strong>{t('callFirst')}</strong> {t('callFirstText')}
          </p>
          <ul className="rows">
            {items.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((centre) => (
              <li key={[centre.name, centre.address, centre.km].join()}>
                <StockedCentre centre={centre} />
              </li>
            ))}
          </ul>
          {!showsAll && items.length > SHOWN_AT_FIRST && (
            <Button variant="quiet" onClick={() => setShowsAll(true)}>
              {t('more')}
            </Button>
          )}
        </>
      ) : (
        !searching && <p>{t('none', { km: STOCK_RADIUS_KM })}</p>
      )}
      <p className="muted small">
        <span role="status">
          {(network === 'searching' || network === 'silent') && t(`network.${network}`)}
        </span>{' '}
        {portal}
      </p>
    </>
  );
}
