import type { CentreView } from '@veersetu/contracts/calls/centres';
import { formatHours } from '@veersetu/domain/centres/format-hours';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { currentLanguage } from '../../i18n/i18n';
import { Badge } from '../../ui/badge';
import { CentreLinks } from './centre-links';

const ALWAYS_OPEN = '24x7';
const CATEGORIES = ['Government', 'Private', 'Charity'] as const;

export function Centre({ centre, brief }: { centre: CentreView; brief?: boolean }): ReactNode {
  const { t } = useTranslation(['centres', 'common']);
  const { name, address, city, pinCode, km, donorHours, directions, phone } = centre;
  const hours = donorHours ? formatHours(donorHours, currentLanguage()) : centre.hours;
  const category = CATEGORIES.find((known) => known === centre.category);
  return (
    <div className="stack-sm">
      <h3>{name}</h3>
      <p className="muted small">
        {km !== null && <strong>{t('common:km', { km: Math.max(1, Math.round(km)) })} · </strong>}
        {brief ? city : [address, city].filter(Boolean).join(', ')}
      </p>
      {!brief && directions && <p className="small">{directions}</p>}
      {!brief && (
        <p className="cluster tags">
          {hours && <Badge tone="success">{hours === ALWAYS_OPEN ? t('alwaysOpen') : hours}</Badge>}
          {category && <Badge>{t(`categories.${category}`)}</Badge>}
          {centre.components && <Badge>{t('components')}</Badge>}
          {centre.apheresis && <Badge>{t('apheresis')}</Badge>}
        </p>
      )}
      <CentreLinks phone={phone} place={[name, city, pinCode]} />
    </div>
  );
}
