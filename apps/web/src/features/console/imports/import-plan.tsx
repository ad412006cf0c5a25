import type { ImportReport, PastDonor, Remark } from '@veersetu/contracts/calls/donor-imports';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReasonText } from '../../../api/use-failure-text';
import { formatDay, formatList, formatNumber, formatTime, groupSign } from '../../../i18n/format';
import { tablePlace } from '../../../i18n/table-place';
import { Badge } from '../../../ui/badge';
import { DataTable, type Column } from '../../../ui/data-table';
import { Facts } from '../../../ui/facts';
import { Notice } from '../../../ui/notice';
import { PagedList, usePager } from '../../../ui/paged-list';
import { Section } from '../../../ui/section';
import { Address } from '../address';

const SAMPLE_ROWS = 3;
const COUNTS = [
  'byMail',
  'byLink',
  'members',
  'invitedBefore',
  'corrected',
  'repeats',
  'badRows',
] as const;

function Remarks({ remarks }: { remarks: Remark[] }): ReactNode {
  const { t } = useTranslation('console');
  const reasonText = useReasonText();
  const pager = usePager();
  const { offset, limit } = pager.paging;
  const worstFirst = remarks.toSorted((one, other) => Number(other.skipped) - Number(one.skipped));
  const data = { items: worstFirst.slice(offset, offset + limit), total: remarks.length };
  const query = { data, failure: undefined, fetching: false, retry: () => undefined };
  const columns: Column<Remark>[] = [
    {
      heading: t('plan.line'),
      // A workbook's rows come with the name of their sheet.
      cell: ({ where, line }) => (where === `line ${line}` ? line : tablePlace(where)),
    },
    {
      heading: t('plan.cause'),
      cell: ({ column, value, cause }) => (
        <>
          {column && (
            <strong>
              {t(`plan.columns.${column}`)}
              {value && ` “${value}”`}:{' '}
            </strong>
          )}
          {cause === 'bloodGroup' ? t('plan.badGroup') : reasonText(cause)}
        </>
      ),
    },
    {
      heading: t('plan.result'),
      cell: ({ skipped }) => (
        <Badge tone={skipped ? 'danger' : 'warning'}>
          {t(skipped ? 'plan.rowLeftOut' : 'plan.valueLeftOut')}
        </Badge>
      ),
    },
  ];
  return (
    <>
      <h3 className="subheading">{t('plan.remarks')}</h3>
      <p className="muted">{t('plan.remarksText')}</p>
      <PagedList query={query} pager={pager} empty={null}>
        {(rows) => (
          <DataTable
            caption={t('plan.remarks')}
            columns={columns}
            rows={rows}
            rowKey={({ where, column, cause }) => [where, column, cause].join()}
          />
        )}
      </PagedList>
    </>
  );
}

function Sample({ people }: { people: PastDonor[] }): ReactNode {
  const { t } = useTranslation('console');
  const columns: Column<PastDonor>[] = [
    { heading: t('plan.columns.name'), cell: ({ name }) => name },
    {
      heading: t('plan.contact'),
      cell: ({ email, phone }) => (email ? <Address email={email} /> : phone),
    },
    { heading: t('plan.columns.bloodGroup'), cell: (it) => groupSign(it.bloodGroup ?? '–') },
    {
      heading: t('plan.columns.lastDonation'),
      cell: ({ lastDonation }) => (lastDonation ? formatDay(lastDonation) : '–'),
    },
  ];
  return (
    <>
      <h3 className="subheading">{t('plan.sample')}</h3>
      <DataTable
        caption={t('plan.sample')}
        columns={columns}
        rows={people.slice(0, SAMPLE_ROWS)}
        rowKey={({ name, email, phone }) => [name, email, phone].join()}
      />
    </>
  );
}

/** What an import would do. `children` are the buttons that decide. */
export function ImportPlan(props: { plan: ImportReport; children: ReactNode }): ReactNode {
  const { plan, children } = props;
  const { t } = useTranslation('console');
  // The button that had the focus has gone with the form.
  const lead = useRef<HTMLParagraphElement>(null);
  useEffect(() => lead.current?.focus(), []);
  const hasNoDates = plan.people[0] && !plan.people.some(({ lastDonation }) => lastDonation);
  return (
    <Section title={t('plan.title')}>
      <p ref={lead} tabIndex={-1} className="muted">
        {t('plan.lead')}
      </p>
      <Facts
        items={[
          ...COUNTS.map((name): [string, ReactNode] => [
            t(`plan.${name}`),
            (name === 'byMail' || plan[name] > 0) && formatNumber(plan[name]),
          ]),
          [t('plan.lastMail'), plan.lastMailAt && formatTime(plan.lastMailAt)],
        ]}
      />
      {hasNoDates && <Notice tone="warning">{t('plan.noDates')}</Notice>}
      {plan.ignored[0] && (
        <Notice>{t('plan.ignored', { names: formatList(plan.ignored.map(tablePlace)) })}</Notice>
      )}
      {plan.people[0] && <Sample people={plan.people} />}
      {plan.remarks[0] && <Remarks remarks={plan.remarks} />}
      {children}
    </Section>
  );
}
