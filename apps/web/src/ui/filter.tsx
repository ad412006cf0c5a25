import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './filter.module.css';

interface Props<Value> {
  values: readonly Value[];
  current: Value | undefined;
  labelOf: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** Chooses which part of a list shows. */
export function Filter<Value extends string>(props: Props<Value>): ReactNode {
  const { values, current, labelOf, onChange } = props;
  const { t } = useTranslation();
  return (
    <div className={styles.filter} role="group" aria-label={t('show')}>
      {values.map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === current}
          onClick={() => onChange(value)}
        >
          {labelOf(value)}
        </button>
      ))}
    </div>
  );
}
