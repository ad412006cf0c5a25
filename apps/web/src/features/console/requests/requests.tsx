import type { CaseRow } from '@veersetu/contracts/calls/console-requests';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../../api/use-call';
import { pathTo } from '../../../app/path-to';
import { Button } from '../../../ui/button';
import type { Column } from '../../../ui/data-table';
import { Dialog } from '../../../ui/dialog';
import { EmptyState } from '../../../ui/empty-state';
import { Filter } from '../../../ui/filter';
import { PagedList } from '../../../ui/paged-list';
import { useSearched } from '../../../ui/use-listing';
import { CasesTable } from '../../cases/cases-table';
import { CASES_A_PAGE, CasesToolbar } from '../../cases/cases-toolbar';
import { LIVE } from '../tabs';
import { RequestOverview } from './request-overview';

const SHOWN = ['open', 'ended'] as const;

/** Everyone's requests, those at risk first, or one member's. */
export function Requests({ requester }: { requester?: string }): ReactNode {
  const { t } = useTranslation(['console', 'cases']);
  const [show, setShow] = useState<(typeof SHOWN)[number]>('open');
  const [q, search, pager] = useSearched(t('cases:search'), undefined, CASES_A_PAGE);
  const query = useCall(
    'listAllRequests',
    { show, requester, q, ...pager.paging },
    { ...LIVE, keepPrevious: true },
  );
  const [actingOn, setActingOn] = useState<string>();
  const acted = query.data?.items.find(({ rid }) => rid === actingOn);

  function choose(chosen: typeof show): void {
    setShow(chosen);
    setActingOn(undefined);
    pager.turnTo(0);
  }

  const actions: Column<CaseRow> = {
    heading: t('requests.actions'),
    cell: ({ rid }) => (
      <Button variant="secondary" size="small" onClick={() => setActingOn(rid)}>
        {t('requests.act')}
      </Button>
    ),
  };
  return (
    <div className="stack">
      <CasesToolbar search={search}>
        <Filter
          values={SHOWN}
          current={show}
          labelOf={(value) => t(`requests.${value}`)}
          onChange={choose}
        />
      </CasesToolbar>
      <PagedList query={query} pager={pager} empty={<EmptyState title={t('requests.none')} />}>
        {(rows) => (
          <CasesTable
            rows={rows}
            pathOf={({ rid }) => pathTo('request', { rid })}
            ownerOf={({ partnerName }) => partnerName ?? t('requests.family')}
            extra={actions}
          />
        )}
      </PagedList>
      {acted && (
        <Dialog
          title={acted.patientName ?? t('cases:table.deleted')}
          onClose={() => setActingOn(undefined)}
        >
          <RequestOverview request={acted} linksToRequester={!requester} />
          <Button variant="secondary" onClick={() => setActingOn(undefined)}>
            {t('requests.back')}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
