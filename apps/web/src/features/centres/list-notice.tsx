import type { CentreListSource } from '@veersetu/contracts/calls/centres';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatMonth } from '../../i18n/format';
import { Notice } from '../../ui/notice';

interface Props {
  source: CentreListSource;
  dataDate: string;
}

/** How far the list can be trusted. */
export function ListNotice({ source, dataDate }: Props): ReactNode {
  const { t } = useTranslation('centres');
  const [title, text] =
    source === 'generated'
      ? [t('generated'), t('generatedText')]
      : [t('callFirst'), t('dataDate', { month: formatMonth(dataDate) })];
  return (
    <Notice tone="warning">
      <p className="small">
        <strong>{title}</strong> {text}
      </p>
    </Notice>
  );
}
