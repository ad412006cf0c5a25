import type { Figures as Measures } from '@veersetu/domain/requests/figures';
import type { Day } from '@veersetu/domain/time/days';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { formatNumber, formatShortDay } from '../../i18n/format';
import { EmptyState } from '../../ui/empty-state';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/section';
import styles from './console.module.css';

const CHARTS = ['fillRate', 'minutesToFirstPledge', 'alertsPerUnit'] as const;
const PERCENT = 100;

interface Props {
  name: (typeof CHARTS)[number];
  overall: Measures;
  weeks: (Measures & { from: Day })[];
}

/** Each bar has its week and its value in words beside it, so the chart is its own table. */
function Chart({ name, overall, weeks }: Props): ReactNode {
  const { t } = useTranslation('console');
  const isShare = name === 'fillRate';
  const longest = Math.max(1, ...weeks.map((week) => week[name] ?? 0));
  const write = (value: number | null): ReactNode =>
    value === null ? (
      <span role="img" aria-label={t('figures.noData')}>
        –
      </span>
    ) : (
      t(`figures.${name}.value`, {
        value: formatNumber(Math.round(value * (isShare ? PERCENT : 1))),
      })
    );
  return (
    <div className="card stack-sm">
      <h3 className="subheading">{t(`figures.${name}.title`)}</h3>
      <p className={styles.overall}>{write(overall[name])}</p>
      <ol className={styles.bars}>
        {weeks.map((week) => (
          <li key={week.from}>
            <span className="muted">{formatShortDay(week.from)}</span>
            <svg aria-hidden>
              <rect height="100%" width={`${((week[name] ?? 0) / longest) * PERCENT}%`} />
            </svg>
            <strong>{write(week[name])}</strong>
          </li>
        ))}
      </ol>
      <p className="muted small">{t(`figures.${name}.text`)}</p>
    </div>
  );
}

export function Figures(): ReactNode {
  const { t } = useTranslation('console');
  return (
    <Section plain title={t('tabs.figures')}>
      <Loaded query={useCall('getFigures', {})}>
        {({ overall, weeks }) =>
          overall.requests === 0 ? (
            <EmptyState title={t('figures.none', { weeks: weeks.length })} />
          ) : (
            <>
              <p>{t('figures.lead', { count: overall.requests, weeks: weeks.length })}</p>
              <div className={styles.charts}>
                {CHARTS.map((name) => (
                  <Chart key={name} name={name} overall={overall} weeks={weeks} />
                ))}
              </div>
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
