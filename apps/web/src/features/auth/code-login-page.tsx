import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { EarlierAccountQuestion } from '../../session/earlier-account-question';
import { EntrancePage } from './arch-card';
import { CodeSignIn } from './code-sign-in';
import { landingPath } from './landing';
import { OtherWays } from './other-ways';

export default function CodeLoginPage(): ReactNode {
  const { t } = useTranslation('auth');
  const navigate = useNavigate();
  const [isNewNumber, setIsNewNumber] = useState(false);
  const land = (complete: boolean): void => void navigate(landingPath(complete), { replace: true });

  if (isNewNumber) {
    return (
      <EntrancePage title={t('login.done')}>
        <EarlierAccountQuestion onNo={() => land(false)} />
      </EntrancePage>
    );
  }
  return (
    <EntrancePage title={t('code.title')} lead={t('code.lead')}>
      <CodeSignIn
        submitLabel={t('ways.login')}
        onSignedIn={(complete, { isNew, contact }) =>
          isNew && 'phone' in contact ? setIsNewNumber(true) : land(complete)
        }
      />
      <OtherWays ways={['login', 'signUp']} />
    </EntrancePage>
  );
}
