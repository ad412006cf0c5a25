import { E_RAKTKOSH_URL } from '@veersetu/domain/places/centre-sources';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import hospital from '../../art/hospital.svg';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';

export function NoCentreList(): ReactNode {
  const { t } = useTranslation('centres');
  return (
    <EmptyState picture={hospital} title={t('noList')} text={t('noListText')}>
      <ButtonLink to={E_RAKTKOSH_URL} target="_blank" rel="noreferrer" icon={ExternalLink}>
        {t('openPortal')}
      </ButtonLink>
    </EmptyState>
  );
}
