import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isPassing } from '../api/failure';
import type { Query } from '../api/use-call';
import { useFailureText } from '../api/use-failure-text';
import brokenBridge from '../art/broken-bridge.svg';
import { Button } from './button';
import { EmptyState } from './empty-state';
import { Loading } from './loading';
import { Outcome } from './outcome';

interface Props<Data> {
  query: Query<Data>;
  /** The query is the whole screen, so its failure brings the screen's heading. */
  page?: boolean;
  children: (data: Data) => ReactNode;
}

/** The loading and error states of a query. What has loaded stays when a refresh fails. */
export function Loaded<Data>({ query, page, children }: Props<Data>): ReactNode {
  const { t } = useTranslation();
  const describe = useFailureText();
  const { data, failure, fetching, retry } = query;

  if (data !== undefined) {
    return (
      <>
        {page && failure && (
          <p className="offline" role="alert">
            {t('stale')}
          </p>
        )}
        {children(data)}
      </>
    );
  }
  if (!failure) return <Loading />;

  const Failed = page ? Outcome : EmptyState;
  return (
    <Failed picture={brokenBridge} title={t('couldNotLoad')} text={describe(failure)}>
      {isPassing(failure) && (
        <Button variant="secondary" icon={RefreshCw} busy={fetching} onClick={retry}>
          {t('tryAgain')}
        </Button>
      )}
    </Failed>
  );
}
