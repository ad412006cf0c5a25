import type { AuditEntryView } from '@veersetu/contracts/calls/console-system';
import { dayOf } from '@veersetu/domain/time/days';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { TIMINGS } from '../../app/timings';
import { formatClock, formatDay } from '../../i18n/format';
import { DataTable, type Column } from '../../ui/data-table';
import { EmptyState } from '../../ui/empty-state';
import { PagedList } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import styles from './console.module.css';
import { SearchBox } from '../../ui/search-box';
import { toMember, toTab } from './tabs';
import { useSearched } from '../../ui/use-listing';

/** Enough of an id to see which entries belong together. */
const SHOWN_CHARACTERS = 8;

function Actor({ actor, actorName, actorErased }: AuditEntryView): ReactNode {
  const { t } = useTranslation('console');
  if (actorErased)
    return t('audit.erased', { name: actorName ?? actor.slice(0, SHOWN_CHARACTERS) });
  return actorName ? <Link to={toMember(actor)}>{actorName}</Link> : actor;
}

function Subject({ action, subject, subjectName }: AuditEntryView): ReactNode {
  if (subjectName) return <Link to={toMember(subject)}>{subjectName}</Link>;
  const pages: Record<string, string | undefined> = {
    request: pathTo('request', { rid: subject }),
    appeal: pathTo('need', { rid: subject }),
    donation: toTab('donations', { q: subject }),
    partner: pathTo('decideOrganization', { rid: subject }),
  };
  const page = pages[action.split('.')[0] ?? ''];
  const short = subject.slice(0, SHOWN_CHARACTERS);
  return (
    <span className={styles.code} title={subject}>
      {page ? <Link to={page}>{short}</Link> : short}
    </span>
  );
}

export function AuditLog(): ReactNode {
  const { t } = useTranslation('console');
  const [about, field, pager] = useSearched(t('audit.search'), t('audit.searchHint'));
  // An entry travels as an event, and so may arrive a moment after its action.
  const log = useCall('listAuditLog', { about, ...pager.paging }, { everyMs: TIMINGS.livePage });
  const title = t('tabs.audit');
  const columns: Column<AuditEntryView>[] = [
    { heading: t('audit.action'), cell: ({ action }) => t(`actions.${action}`) },
    {
      heading: t('audit.actor'),
      cell: (entry) => <Actor {...entry} />,
    },
    { heading: t('audit.subject'), cell: (entry) => <Subject {...entry} /> },
    {
      heading: t('date'),
      cell: ({ at }) => `${formatDay(dayOf(new Date(at)))}, ${formatClock(at)}`,
    },
  ];
  return (
    <Section plain title={title}>
      <SearchBox field={field} />
      <PagedList
        query={log}
        pager={pager}
        empty={<EmptyState title={t(about ? 'noMatch' : 'audit.none')} />}
      >
        {(rows) => (
          <DataTable caption={title} columns={columns} rows={rows} rowKey={({ id }) => id} />
        )}
      </PagedList>
    </Section>
  );
}
