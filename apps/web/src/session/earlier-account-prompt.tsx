import { type ReactNode, useState } from 'react';
import { saidNoEarlierAccount } from './earlier-account';
import { EarlierAccountQuestion } from './earlier-account-question';
import { useAccount } from './use-session';

/** For a member whose account was made in passing, on the way to a request or a yes. */
export function EarlierAccountPrompt(): ReactNode {
  const account = useAccount().data;
  const [answeredFor, setAnsweredFor] = useState<string>();
  if (!account || account.email || account.suspended) return null;
  if (answeredFor === account.uid || saidNoEarlierAccount()) return null;
  return <EarlierAccountQuestion onNo={() => setAnsweredFor(account.uid)} />;
}
