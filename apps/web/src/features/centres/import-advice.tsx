import {
  CENTRE_DIRECTORY_URL,
  IMPORT_CENTRES_COMMAND,
} from '@veersetu/domain/places/centre-sources';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../ui/notice';

export function ImportAdvice(): ReactNode {
  const { t } = useTranslation('centres');
  return (
    <Notice title={t('operator.title')}>
      <p className="small">
        <a href={CENTRE_DIRECTORY_URL}>{t('operator.download')}</a> {t('operator.run')}
      </p>
      <code className="small" lang="en">
        {IMPORT_CENTRES_COMMAND}
      </code>
    </Notice>
  );
}
