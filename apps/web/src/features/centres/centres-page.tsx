import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Page } from '../../ui/page';
import { CentresNear } from './centres-near';
import { PincodeSearch } from './pincode-search';

export default function CentresPage(): ReactNode {
  const { t } = useTranslation('centres');
  const typed = useSearchParams()[0].get('pincode') ?? '';
  return (
    <Page wide title={t('title')} lead={t('lead')}>
      <PincodeSearch typed={typed}>
        {(pinCode) => <CentresNear key={pinCode} pinCode={pinCode} />}
      </PincodeSearch>
    </Page>
  );
}
