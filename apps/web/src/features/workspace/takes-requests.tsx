import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { ActionButton } from '../../ui/action-button';
import { Section } from '../../ui/section';
import type { TabProps } from './tabs';

export function TakesRequests({ partner: { partnerId, takesRequests } }: TabProps): ReactNode {
  const { t } = useTranslation('workspace');
  return (
    <Section title={t('intake.title')}>
      <p>{t(takesRequests ? 'intake.on' : 'intake.off')}</p>
      <div className="actions">
        <ActionButton
          act={() => send('setTakesRequests', { partnerId, takesRequests: !takesRequests })}
        >
          {t(takesRequests ? 'intake.stop' : 'intake.start')}
        </ActionButton>
      </div>
    </Section>
  );
}
