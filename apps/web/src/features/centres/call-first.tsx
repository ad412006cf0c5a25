import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatMonth } from '../../i18n/format';
import { Notice } from '../../ui/notice';

export function CallFirst({ dataDate }: { dataDate: string }): ReactNode {
  const { t } = useTranslation('centres');
  return (
    <Notice tone="warning">
      <p className="small">
        <strong>{t('callFirst')}</strong> {t('dataDate', { month: formatMonth(dataDate) })}
      </p>
    </Notice>
  );
}
