import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch, useNavigate } from 'react-router-dom';
import { PATHS } from '../../app/paths';
import { EarlierAccountQuestion } from '../../session/earlier-account-question';
import { EntrancePage } from './arch-card';
import { CodeSignIn } from './code-sign-in';
import { landingPath } from './landing';
import { OtherWays } from './other-ways';

/** A code signs a member in, and makes the account of someone who joins. Only the words differ. */
export default function CodeLoginPage(): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  const isJoining = useMatch(PATHS.join) !== null;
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
    <EntrancePage
      title={t(isJoining ? 'common:becomeDonor' : 'code.title')}
      lead={t(isJoining ? 'signUp.lead' : 'code.lead')}
    >
      <CodeSignIn
        submitLabel={t(isJoining ? 'common:becomeDonor' : 'ways.login')}
        onSignedIn={(complete, { isNew, contact }) =>
          isNew && 'phone' in contact ? setIsNewNumber(true) : land(complete)
        }
      />
      <OtherWays ways={['login', 'signUp']} />
    </EntrancePage>
  );
}
