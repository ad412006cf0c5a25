import type { CaseRow } from '@veersetu/contracts/calls/console-requests';
import type { NextAction } from '@veersetu/domain/cases/next-action';
import { dayOf } from '@veersetu/domain/time/days';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { formatClock, formatShortDay, groupNeeded } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { DataTable, type Column } from '../../ui/data-table';
import styles from './cases.module.css';

const URGENT: NextAction[] = ['confirm', 'lookAgain', 'checkArrival', 'vouch', 'ring'];

/** Today's times need no date. */
function briefTime(time: string): string {
  const day = dayOf(new Date(time));
  return day === dayOf(new Date())
    ? formatClock(time)
    : `${formatShortDay(day)}, ${formatClock(time)}`;
}

function State({ row }: { row: CaseRow }): ReactNode {
  const { t } = useTranslation('cases');
  const { state, status, risks, coming, units, unitsGiven, closingReason } = row;
  if (row.closedAsFalse) return t('states.false');
  if (status !== 'open')
    return closingReason ? t(`outcomes.${closingReason}`) : t(`states.${state}`);
  const isDelayed = (state === 'searching' || state === 'exhausted') && risks.includes('backlog');
  const atRisk = state === 'searching' && risks.includes('deadlineNear');
  return (
    <>
      <Badge
        tone={coming + unitsGiven >= units ? 'success' : risks.length > 0 ? 'danger' : 'neutral'}
      >
        {t(`states.${isDelayed ? 'backlog' : atRisk ? 'deadlineNear' : state}`)}
      </Badge>{' '}
      {[
        coming > 0 && t('table.coming', { coming }),
        unitsGiven > 0 && t('table.given', { given: unitsGiven }),
      ]
        .filter(Boolean)
        .join(', ')}
    </>
  );
}

export function NextStep({ row: { nextAction } }: { row: CaseRow }): ReactNode {
  const { t } = useTranslation('cases');
  if (!nextAction) return null;
  const { action, at } = nextAction;
  return (
    <span className={URGENT.includes(action) ? styles.urgent : undefined}>
      {t(`next.${action === 'wait' && at ? 'waitUntil' : action}`, { time: at && briefTime(at) })}
    </span>
  );
}

interface Props {
  rows: CaseRow[];
  pathOf: (row: CaseRow) => string;
  ownerOf: (row: CaseRow) => ReactNode;
  /** A last column, such as an administrator's actions. */
  extra?: Column<CaseRow>;
}

/** The table of cases, for an organization's desk and for the console. */
export function CasesTable({ rows, pathOf, ownerOf, extra }: Props): ReactNode {
  const { t } = useTranslation('cases');
  const columns: Column<CaseRow>[] = [
    {
      heading: t('table.patient'),
      cell: (row) => (
        <Link to={pathOf(row)} title={row.patientName ?? undefined}>
          {row.patientName ?? t('table.deleted')}
        </Link>
      ),
    },
    {
      heading: t('table.blood'),
      cell: (row) => (
        <>
          <strong>{groupNeeded(row)}</strong> {t(`components.${row.bloodType}`)} × {row.units}
        </>
      ),
    },
    {
      heading: t('table.hospital'),
      cell: ({ hospitalName, cityName }) => (
        <span title={`${hospitalName}, ${cityName}`}>
          {hospitalName}, {cityName}
        </span>
      ),
    },
    { heading: t('table.deadline'), cell: ({ neededBy }) => briefTime(neededBy) },
    { heading: t('table.state'), cell: (row) => <State row={row} /> },
    { heading: t('table.owner'), cell: ownerOf },
    { heading: t('table.next'), cell: (row) => <NextStep row={row} /> },
  ];
  return (
    <DataTable
      className={styles.cases}
      caption={t('title')}
      columns={extra ? [...columns, extra] : columns}
      rows={rows}
      rowKey={({ rid }) => rid}
    />
  );
}
