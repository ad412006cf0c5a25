import type { StockedCentre as View } from '@veersetu/contracts/calls/stock';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { CentreLinks } from '../centres/centre-links';

export function StockedCentre({ centre }: { centre: View }): ReactNode {
  const { t } = useTranslation(['stock', 'common']);
  const { name, address, phone, km, level, units, source, sourceName } = centre;
  const time = formatTime(centre.asOf);
  return (
    <div className="stack-sm">
      <h3>{name}</h3>
      <p className="cluster tags">
        <Badge tone={level === 'low' ? 'warning' : 'success'}>{t(`levels.${level}`)}</Badge>
        {units !== null && <Badge>{t('units', { count: units })}</Badge>}
        {km !== null && <strong>{t('common:km', { km: Math.max(1, Math.round(km)) })}</strong>}
      </p>
      <p className="muted small">
        {address && (
          <>
            {address}
            <br />
          </>
        )}
        {source === 'centre'
          ? t('fromCentre', { time })
          : t('fromNetwork', { source: sourceName ?? t('nationalNetwork'), time })}
      </p>
      <CentreLinks phone={phone} place={[name, address]} />
    </div>
  );
}
