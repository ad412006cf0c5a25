import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { EntrancePage } from './arch-card';
import { CodeSignIn } from './code-sign-in';
import { landingPath } from './landing';
import { OtherWays } from './other-ways';

export default function CodeLoginPage(): ReactNode {
  const { t } = useTranslation('auth');
  const navigate = useNavigate();
  return (
    <EntrancePage title={t('code.title')} lead={t('code.lead')}>
      <CodeSignIn
        submitLabel={t('ways.login')}
        onSignedIn={(complete) => void navigate(landingPath(complete), { replace: true })}
      />
      <OtherWays ways={['login', 'signUp']} />
    </EntrancePage>
  );
}
