import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { Page } from '../../ui/page';
import { StockSearch } from '../stock/stock-search';
import { CentresNear } from './centres-near';
import { ImportAdvice } from './import-advice';
import { NoCentreList } from './no-centre-list';
import { PincodeSearch } from './pincode-search';

export default function CentresPage(): ReactNode {
  const { t } = useTranslation('centres');
  const typed = useSearchParams()[0].get('pincode') ?? '';
  const list = useCall('getCentreList', {});
  return (
    <Page wide title={t('title')} lead={t('lead')}>
      {list.data?.source === 'none' ? (
        <>
          <NoCentreList />
          <ImportAdvice />
        </>
      ) : (
        <PincodeSearch typed={typed}>
          {(pinCode) => (
            <>
              <StockSearch pinCode={pinCode} />
              <CentresNear key={pinCode} pinCode={pinCode} />
            </>
          )}
        </PincodeSearch>
      )}
    </Page>
  );
}
