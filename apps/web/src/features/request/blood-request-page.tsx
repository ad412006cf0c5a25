import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Page } from '../../ui/page';
import { NewRequestForm } from './new-request-form';
import type { RequestValues } from './request-values';

export default function BloodRequestPage(): ReactNode {
  const { t } = useTranslation(['request', 'common']);
  const form = useForm<RequestValues>();
  return (
    <Page title={t('common:askForBlood')} lead={t('form.lead')}>
      <NewRequestForm form={form} />
    </Page>
  );
}
