import type { CaseRow } from '@veersetu/contracts/calls/console-requests';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { TIMINGS } from '../../app/timings';
import { storedSession } from '../../session/session-storage';
import { ActionButton } from '../../ui/action-button';
import { Button, ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Filter } from '../../ui/filter';
import { PagedList } from '../../ui/paged-list';
import { useSearched } from '../../ui/use-listing';
import type { TabProps } from '../workspace/tabs';
import { useStaff } from '../workspace/use-staff';
import { CasesTable } from './cases-table';
import { CASES_A_PAGE, CasesToolbar } from './cases-toolbar';
import { ShiftDialog } from './shift-dialog';
import { useFilingKey } from './use-filing-key';

const VIEWS = ['open', 'mine', 'unowned', 'due', 'ended'] as const;

export default function CasesTab({ partner: { partnerId } }: TabProps): ReactNode {
  const { t } = useTranslation('cases');
  const [params, setParams] = useSearchParams();
  const view = VIEWS.find((name) => name === params.get('show')) ?? 'open';
  const [q, search, pager] = useSearched(t('search'), undefined, CASES_A_PAGE);
  const [handingOver, setHandingOver] = useState(false);
  const { nameOf } = useStaff(partnerId);
  const filingPath = pathTo('newCase', { partnerId });
  useFilingKey(filingPath);
  // A caller who rings back may be asking about a case that has ended, so a search covers all.
  const query = useCall(
    'listCases',
    { partnerId, q, show: q ? 'all' : view, ...pager.paging },
    { everyMs: TIMINGS.livePage, keepPrevious: true },
  );
  const due = query.data?.due ?? 0;

  function show(chosen: string): void {
    search.set('');
    setParams({ show: chosen });
  }

  const ownerOf = ({ owner, status, rid }: CaseRow): ReactNode => {
    if (owner) return nameOf(owner);
    const take = (): Promise<unknown> =>
      send('updateCase', { partnerId, rid, owner: storedSession()?.uid });
    return status === 'open' && <ActionButton act={take}>{t('take')}</ActionButton>;
  };

  return (
    <>
      <CasesToolbar search={search}>
        <Filter
          values={VIEWS}
          current={q ? undefined : view}
          labelOf={(name) => t(`views.${name}`) + (name === 'due' && due > 0 ? ` (${due})` : '')}
          onChange={show}
        />
        <Button variant="secondary" size="small" onClick={() => setHandingOver(true)}>
          {t('shift.action')}
        </Button>
        <ButtonLink
          to={filingPath}
          size="small"
          icon={Plus}
          aria-keyshortcuts="Alt+N"
          title="Alt+N"
        >
          {t('filing.title')}
        </ButtonLink>
      </CasesToolbar>
      {query.data && query.failure && (
        <p className="offline" role="alert">
          {t('stale')}
        </p>
      )}
      <PagedList
        query={query}
        pager={pager}
        empty={
          <EmptyState title={t(q ? 'noMatch' : 'none')} text={t(q ? 'noMatchText' : 'noneText')} />
        }
      >
        {(rows) => (
          <CasesTable
            rows={rows}
            pathOf={({ rid }) => pathTo('case', { partnerId, rid })}
            ownerOf={ownerOf}
          />
        )}
      </PagedList>
      {handingOver && <ShiftDialog partnerId={partnerId} onClose={() => setHandingOver(false)} />}
    </>
  );
}
