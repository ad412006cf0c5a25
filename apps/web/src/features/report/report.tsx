import type { CaseReportView } from '@veersetu/contracts/calls/reports';
import { DEFAULT_REPORT_DAYS } from '@veersetu/domain/cases/report';
import { parseDay } from '@veersetu/domain/input/date';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '../../api/send';
import { useCall } from '../../api/use-call';
import { TextInput } from '../../forms/text-input';
import { usePlainField } from '../../forms/use-plain-field';
import { useSettled } from '../../forms/use-settled';
import { formatDay, formatMonth, formatNumber, formatShortDay, groupSign } from '../../i18n/format';
import { ActionButton } from '../../ui/action-button';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { EmptyState } from '../../ui/empty-state';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { saveFile } from '../../ui/save-file';
import { Section } from '../../ui/section';
import { BarChart, ColumnChart, TOTALS } from './charts';
import styles from './report.module.css';

const HOSPITALS_SHOWN = 12;
const MINUTES_IN_HOUR = HOUR / MINUTE;

function Summary({ report }: { report: CaseReportView }): ReactNode {
  const { t } = useTranslation(['report', 'cases']);
  const { times, closingReasons, groups, hospitals, period, periods } = report;

  function duration(exact: number | null): string {
    if (exact === null) return t('noTime');
    const minutes = Math.round(exact);
    return minutes < MINUTES_IN_HOUR
      ? t('minutes', { minutes })
      : t('hours', {
          hours: Math.floor(minutes / MINUTES_IN_HOUR),
          minutes: minutes % MINUTES_IN_HOUR,
        });
  }

  const figures = [
    ...TOTALS.map((name) => [t(name), formatNumber(report[name])]),
    [t('toFirstPledge'), duration(times.minutesToFirstPledge)],
    [t('toClose'), duration(times.minutesToClose)],
  ];
  const formatPeriod = period === 'day' ? formatShortDay : formatMonth;
  const unlisted = hospitals.length - HOSPITALS_SHOWN;
  return (
    <>
      <dl className={classes('card', styles.totals)}>
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt className="muted small">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <ColumnChart
        title={t(`by.${period}`)}
        rows={periods.map((row) => ({ ...row, label: formatPeriod(row.from) }))}
      />
      <div className={styles.charts}>
        <BarChart
          title={t('by.reason')}
          rows={closingReasons.map((row) => ({ ...row, label: t(`cases:outcomes.${row.reason}`) }))}
        />
        <BarChart
          title={t('by.group')}
          rows={groups.map((row) => ({ ...row, label: groupSign(row.bloodGroup) }))}
        />
        <BarChart
          title={t('by.hospital')}
          rows={hospitals
            .slice(0, HOSPITALS_SHOWN)
            .map((row) => ({ ...row, label: `${row.name}, ${row.city}` }))}
        />
      </div>
      <p className="muted small">
        {t('method')} {unlisted > 0 && t('unlisted', { count: unlisted })}
      </p>
    </>
  );
}

/** An organization's report, or without one the whole site's. */
export function Report({ partnerId }: { partnerId?: string }): ReactNode {
  const { t } = useTranslation('report');
  const today = dayOf(new Date());
  const from = usePlainField<string>(t('from'), addDays(today, 1 - DEFAULT_REPORT_DAYS));
  const to = usePlainField<string>(t('to'), today);
  const dates = { from: useSettled(from.value), to: useSettled(to.value) };
  const isValid = parseDay(dates.from) !== undefined && dates.from <= dates.to;
  const ofPartner = useCall(
    'getReport',
    isValid && partnerId ? { partnerId, ...dates } : undefined,
  );
  const ofSite = useCall('getSiteReport', isValid && !partnerId ? dates : undefined);

  async function download(): Promise<void> {
    const file = await (partnerId
      ? ask('exportReport', { partnerId, ...dates })
      : ask('exportSiteReport', dates));
    saveFile(file, `report-${dates.from}-${dates.to}.csv`);
  }

  return (
    <div className="stack">
      <div className={classes(styles.dates, 'no-print')}>
        <TextInput field={from} type="date" max={to.value} />
        <TextInput field={to} type="date" min={from.value} />
        <Button
          variant="secondary"
          size="small"
          icon={Printer}
          disabled={!isValid}
          onClick={() => window.print()}
        >
          {t('print')}
        </Button>
        <ActionButton icon={Download} disabled={!isValid} act={download}>
          {t('csv')}
        </ActionButton>
      </div>
      {isValid ? (
        <Loaded query={partnerId ? ofPartner : ofSite}>
          {(report) => (
            <Section
              plain
              title={t('title', { from: formatDay(report.from), to: formatDay(report.to) })}
            >
              {report.requests > 0 ? <Summary report={report} /> : <EmptyState title={t('none')} />}
            </Section>
          )}
        </Loaded>
      ) : (
        <Notice tone="warning">{t('badDates')}</Notice>
      )}
    </div>
  );
}
