import type { ImportReport, PastDonor } from '@veersetu/contracts/calls/donor-imports';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay, formatNumber, formatTime, groupSign } from '../../../i18n/format';
import { DataTable, type Column } from '../../../ui/data-table';
import { Facts } from '../../../ui/facts';
import { Section } from '../../../ui/section';
import { Remarks } from '../../spreadsheets/remarks';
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

function Sample({ people }: { people: PastDonor[] }): ReactNode {
  const { t } = useTranslation(['console', 'spreadsheets']);
  const columns: Column<PastDonor>[] = [
    { heading: t('spreadsheets:meanings.name'), cell: ({ name }) => name },
    {
      heading: t('plan.contact'),
      cell: ({ email, phone }) => (email ? <Address email={email} /> : phone),
    },
    {
      heading: t('spreadsheets:meanings.bloodGroup'),
      cell: (it) => groupSign(it.bloodGroup ?? '–') + (it.bombay ? ' (Oh)' : ''),
    },
    {
      heading: t('spreadsheets:meanings.lastDonation'),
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
      {plan.people[0] && <Sample people={plan.people} />}
      <Remarks report={plan} />
      {plan.remarks[0] && <p className="muted">{t('plan.remarksText')}</p>}
      {children}
    </Section>
  );
}
