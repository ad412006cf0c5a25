import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../ui/button';
import type { TabProps } from '../workspace/tabs';
import { ApiKeys } from './api-keys';
import { Webhooks } from './webhooks';

const API_DOCS = '/docs';

export default function IntegrationTab({ partner: { partnerId } }: TabProps): ReactNode {
  const { t } = useTranslation('integration');
  return (
    <>
      <div className="cluster spread">
        <p className="muted">{t('lead')}</p>
        <ButtonLink to={API_DOCS} reloadDocument variant="secondary" size="small" icon={BookOpen}>
          {t('docs')}
        </ButtonLink>
      </div>
      <ApiKeys partnerId={partnerId} />
      <Webhooks partnerId={partnerId} />
    </>
  );
}
