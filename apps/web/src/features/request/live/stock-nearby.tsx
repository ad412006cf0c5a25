import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { groupNeeded } from '../../../i18n/format';
import { Button } from '../../../ui/button';
import { Section } from '../../../ui/section';
import { StockList } from '../../stock/stock-list';
import { CloseDialog } from './close-dialog';

/** Where to ring while the search for donors goes on. */
export function StockNearby({ request }: { request: RequestView }): ReactNode {
  const { t } = useTranslation(['stock', 'common']);
  const [closing, setClosing] = useState(false);
  const { pinCode, cityName: city, bloodGroup, bombay, bloodType } = request;
  const component = t(`common:components.${bloodType}`);
  return (
    <Section
      title={t('title')}
      action={<strong>{t('of', { group: groupNeeded(request), component })}</strong>}
    >
      <StockList {...{ pinCode, city, bloodGroup, bombay, bloodType }} />
      <div className="actions">
        <Button variant="secondary" onClick={() => setClosing(true)}>
          {t('found')}
        </Button>
      </div>
      {closing && (
        <CloseDialog request={request} reason="stock" onClose={() => setClosing(false)} />
      )}
    </Section>
  );
}
