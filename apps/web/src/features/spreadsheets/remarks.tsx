import type { Remark } from '@veersetu/domain/spreadsheets/row-reader';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReasonText } from '../../api/use-failure-text';
import { formatList, formatNumber } from '../../i18n/format';
import { tablePlace } from '../../i18n/table-place';
import { Badge } from '../../ui/badge';
import { DataTable, type Column } from '../../ui/data-table';
import { Notice } from '../../ui/notice';
import { PagedList, usePager } from '../../ui/paged-list';

const isUnreadDonation = ({ cause, skipped }: Remark): boolean =>
  cause === 'lastDonation' && !skipped;
const weightOf = (remark: Remark): number =>
  Number(remark.skipped) + 2 * Number(isUnreadDonation(remark));

/** What was not read of a file, and each row's problem, the worst first. */
export function Remarks({
  report: { remarks, ignored },
}: {
  report: { remarks: Remark[]; ignored: string[] };
}): ReactNode {
  const { t } = useTranslation('spreadsheets');
  const reasonText = useReasonText();
  const pager = usePager();
  const { offset, limit } = pager.paging;
  const worstFirst = remarks.toSorted((one, other) => weightOf(other) - weightOf(one));
  const data = { items: worstFirst.slice(offset, offset + limit), total: remarks.length };
  const query = { data, failure: undefined, fetching: false, retry: () => undefined };
  const unread = remarks.filter(isUnreadDonation).length;
  const columns: Column<Remark>[] = [
    {
      heading: t('remarks.line'),
      // A workbook's rows come with the name of their sheet.
      cell: ({ where, line }) => (where === `line ${line}` ? line : tablePlace(where)),
    },
    {
      heading: t('remarks.cause'),
      cell: ({ column, value, cause }) => (
        <>
          {column && (
            <strong>
              {t(`meanings.${column}`)}
              {value && ` “${value}”`}:{' '}
            </strong>
          )}
          {cause === 'bloodGroup' ? t('remarks.badGroup') : reasonText(cause)}
        </>
      ),
    },
    {
      heading: t('remarks.result'),
      cell: ({ skipped }) => (
        <Badge tone={skipped ? 'danger' : 'warning'}>
          {t(skipped ? 'remarks.rowLeftOut' : 'remarks.valueLeftOut')}
        </Badge>
      ),
    },
  ];
  return (
    <>
      {unread > 0 && (
        <Notice tone="danger">{t('unreadDonations', { number: formatNumber(unread) })}</Notice>
      )}
      {ignored[0] && (
        <p className="muted small">
          {t('ignored', { names: formatList(ignored.map(tablePlace)) })}
        </p>
      )}
      {remarks[0] && (
        <>
          <h3 className="subheading">{t('remarks.title')}</h3>
          <PagedList query={query} pager={pager} empty={null}>
            {(rows) => (
              <DataTable
                caption={t('remarks.title')}
                columns={columns}
                rows={rows}
                rowKey={({ where, column, cause }) => [where, column, cause].join()}
              />
            )}
          </PagedList>
        </>
      )}
    </>
  );
}
