import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { PATHS } from '../app/paths';
import { saidNoEarlierAccount } from '../session/earlier-account';
import { EarlierAccountQuestion } from '../session/earlier-account-question';
import { useAccount, usePrivacy } from '../session/use-session';

/** For a member whose account was made in passing, on the way to a request or a yes. */
export function EarlierAccountPrompt(): ReactNode {
  const account = useAccount().data;
  const hasConsented = Boolean(usePrivacy().data?.consentedAt);
  const { pathname } = useLocation();
  const [answeredFor, setAnsweredFor] = useState<string>();
  if (!account || account.email || account.suspended || !hasConsented) return null;
  if (answeredFor === account.uid || saidNoEarlierAccount() || pathname === PATHS.codeLogin)
    return null;
  return (
    <div className="container prompt">
      <EarlierAccountQuestion onNo={() => setAnsweredFor(account.uid)} />
    </div>
  );
}
