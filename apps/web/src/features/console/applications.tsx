import type { ApplicationView } from '@veersetu/contracts/calls/applications';
import {
  APPLICATION_STATUSES,
  DECISION_PATHS,
  type ApplicationStatus,
} from '@veersetu/domain/partners/applications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { formatDay, formatTime } from '../../i18n/format';
import { DataTable, type Column } from '../../ui/data-table';
import { EmptyState } from '../../ui/empty-state';
import { PagedList } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { Filter } from '../../ui/filter';
import { LIVE } from './tabs';
import { useFiltered } from '../../ui/use-listing';

export function Applications(): ReactNode {
  const { t } = useTranslation(['console', 'common']);
  const [status, setStatus, pager] = useFiltered<ApplicationStatus>('pending');
  const applications = useCall('listApplications', { status, ...pager.paging }, LIVE);
  const title = t('tabs.applications');
  const columns: Column<ApplicationView>[] = [
    {
      heading: t('applications.applicant'),
      cell: ({ kind, rid, name }) => <Link to={DECISION_PATHS[kind] + rid}>{name}</Link>,
    },
    {
      heading: t('kind'),
      cell: ({ kind, campDate }) =>
        [t(`applications.kinds.${kind}`), campDate && formatDay(campDate)]
          .filter(Boolean)
          .join(', '),
    },
    { heading: t('common:fields.city'), cell: ({ city }) => city },
    { heading: t('received'), cell: ({ submittedAt }) => formatTime(submittedAt) },
  ];
  return (
    <Section
      plain
      title={title}
      action={
        <Filter
          values={APPLICATION_STATUSES}
          current={status}
          labelOf={(value) => t(`applications.${value}`)}
          onChange={setStatus}
        />
      }
    >
      <PagedList
        query={applications}
        pager={pager}
        empty={<EmptyState title={t('applications.none')} />}
      >
        {(rows) => (
          <DataTable caption={title} columns={columns} rows={rows} rowKey={({ rid }) => rid} />
        )}
      </PagedList>
    </Section>
  );
}
