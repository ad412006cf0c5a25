import type { AuditEntryView } from '@veersetu/contracts/calls/console-system';
import { FAMILY } from '@veersetu/domain/cases/limits';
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
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import type { TabProps } from './tabs';
import { useStaff } from './use-staff';

const PAGE_SIZE = 25;

export default function AuditTab({ partner: { partnerId } }: TabProps): ReactNode {
  const { t } = useTranslation(['workspace', 'console']);
  const pager = usePager(PAGE_SIZE);
  const log = useCall(
    'listPartnerAuditLog',
    { partnerId, ...pager.paging },
    { everyMs: TIMINGS.livePage },
  );
  const { staff } = useStaff(partnerId);
  const nameOf = (uid: string, username: string | null): string =>
    staff.find((member) => member.uid === uid)?.name ?? username ?? t('formerStaff');
  function subjectOf({ action, subject, subjectName }: AuditEntryView): ReactNode {
    if (action.startsWith('member.')) return nameOf(subject, subjectName);
    if (action.startsWith('camp.'))
      return <Link to={pathTo('camp', { id: subject })}>{t('audit.camp')}</Link>;
    return (
      action.startsWith('request.') && (
        <Link to={pathTo('request', { rid: subject })}>{t('audit.case')}</Link>
      )
    );
  }
  const columns: Column<AuditEntryView>[] = [
    { heading: t('console:audit.action'), cell: ({ action }) => t(`console:actions.${action}`) },
    {
      heading: t('console:audit.actor'),
      cell: ({ actor, actorName }) =>
        actor === FAMILY.uid ? t('audit.family') : nameOf(actor, actorName),
    },
    { heading: t('console:audit.subject'), cell: subjectOf },
    {
      heading: t('console:date'),
      cell: ({ at }) => `${formatDay(dayOf(new Date(at)))}, ${formatClock(at)}`,
    },
  ];
  return (
    <Section plain title={t('tabs.audit')}>
      <PagedList query={log} pager={pager} empty={<EmptyState title={t('console:audit.none')} />}>
        {(rows) => (
          <DataTable
            caption={t('tabs.audit')}
            columns={columns}
            rows={rows}
            rowKey={({ id }) => id}
          />
        )}
      </PagedList>
    </Section>
  );
}
