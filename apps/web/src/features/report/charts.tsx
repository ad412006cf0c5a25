import type { CaseReportView } from '@veersetu/contracts/calls/reports';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../../i18n/format';
import { classes } from '../../ui/classes';
import styles from './report.module.css';

const PERCENT = 100;
/** The tallest column leaves room for its number. */
const TALLEST = 85;
const COLUMN_SHARE = 0.7;
const MOST_LABELLED = 40;

export type Totals = Pick<CaseReportView, 'requests' | 'unitsAsked' | 'unitsGiven'>;
export const TOTALS = ['requests', 'unitsAsked', 'unitsGiven'] as const;

interface Props {
  title: string;
  rows: (Totals & { label: string })[];
}

const mostIn = (rows: Totals[]): number => Math.max(1, ...rows.map(({ requests }) => requests));

/** A table whose rows carry their own bars, so it reads the same in print and aloud. */
export function BarChart({ title, rows }: Props): ReactNode {
  const { t } = useTranslation('report');
  return (
    <div className={classes('card', styles.chart)}>
      <table className={styles.bars} aria-label={title}>
        <thead>
          <tr>
            <th scope="col">
              <h3 className="subheading">{title}</h3>
            </th>
            {TOTALS.map((name) => (
              <th key={name} scope="col">
                {t(`short.${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.label}>
              <th scope="row">
                {row.label}
                <svg aria-hidden>
                  <rect height="100%" width={`${(row.requests / mostIn(rows)) * PERCENT}%`} />
                </svg>
              </th>
              {TOTALS.map((name) => (
                <td key={name}>{formatNumber(row[name])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Requests over time. */
export function ColumnChart({ title, rows }: Props): ReactNode {
  const width = PERCENT / rows.length;
  const spoken = rows
    .filter(({ requests }) => requests > 0)
    .map(({ label, requests }) => `${label}: ${requests}`);
  return (
    <div className={classes('card stack-sm', styles.chart)}>
      <h3 className="subheading">{title}</h3>
      <svg
        className={classes(styles.columns, rows.length > MOST_LABELLED && styles.crowded)}
        role="img"
        aria-label={spoken.join(', ')}
      >
        {rows.map(({ label, requests }, index) => {
          const height = (requests / mostIn(rows)) * TALLEST;
          const middle = (index + 0.5) * width;
          return (
            <g key={label}>
              <title>{`${label}: ${requests}`}</title>
              <rect
                x={`${middle - (width * COLUMN_SHARE) / 2}%`}
                y={`${PERCENT - height}%`}
                width={`${width * COLUMN_SHARE}%`}
                height={`${height}%`}
              />
              {requests > 0 && (
                <text x={`${middle}%`} y={`${PERCENT - height}%`} dy={-4}>
                  {requests}
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <p className="cluster spread muted small" aria-hidden>
        <span>{rows[0]?.label}</span>
        {rows.length > 1 && <span>{rows.at(-1)?.label}</span>}
      </p>
    </div>
  );
}
