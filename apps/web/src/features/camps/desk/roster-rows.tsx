import type { RosterReport } from '@veersetu/contracts/calls/camp-desk';
import { ROW_OUTCOMES } from '@veersetu/domain/camps/roster';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatList, formatNumber } from '../../../i18n/format';
import { tablePlace } from '../../../i18n/table-place';
import { Disclosure } from '../../../ui/disclosure';
import { Notice } from '../../../ui/notice';
import { Remarks } from '../../spreadsheets/remarks';

const confirms = ({ outcome }: RosterReport['rows'][number]): boolean =>
  outcome === 'member' || outcome === 'walkIn' || outcome === 'corrected';

export const donationsIn = ({ rows }: RosterReport): number => rows.filter(confirms).length;

export function RosterRows({ report }: { report: RosterReport }): ReactNode {
  const { rows, badRows } = report;
  const { t } = useTranslation('camps');
  const unreachable = rows.filter((row) => confirms(row) && !row.mailable).length;
  return (
    <>
      {ROW_OUTCOMES.map((outcome) => {
        const these = rows.filter((row) => row.outcome === outcome);
        return (
          these.length > 0 && (
            <Disclosure
              key={outcome}
              summary={`${t(`roster.outcomes.${outcome}`)}: ${formatNumber(these.length)}`}
            >
              <p className="small">
                {formatList(these.map(({ name, where }) => name || tablePlace(where)))}
              </p>
            </Disclosure>
          )
        );
      })}
      {(['mayNotGive', 'mayBeMember'] as const).map((remark) => {
        const names = rows.filter((row) => row[remark]).map(({ name }) => name);
        return (
          names.length > 0 && (
            <Notice key={remark} tone="warning">
              {t(`roster.${remark}`, { names: formatList(names) })}
            </Notice>
          )
        );
      })}
      {unreachable > 0 && (
        <p className="muted small">{t('roster.unreachable', { people: unreachable })}</p>
      )}
      <Remarks report={report} />
      {badRows.length > 0 && (
        <Notice tone="warning" title={t('roster.bad', { rows: badRows.length })}>
          <p>{t('roster.badText')}</p>
          <ul className="stack-sm small">
            {badRows.map(({ where, name, fault, value }) => (
              <li key={where}>
                <strong>{[tablePlace(where), name].filter(Boolean).join(', ')}:</strong>{' '}
                {t(`roster.faults.${fault}`, {
                  value: fault === 'repeated' ? tablePlace(value) : value,
                })}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
