import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { bind, type Field } from '../../forms/field';
import { classes } from '../../ui/classes';
import styles from './cases.module.css';

export const CASES_A_PAGE = 25;

/** The search of a table of cases, with its filters and buttons on the same line. */
export function CasesToolbar({
  search,
  children,
}: {
  search: Field<string>;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('cases');
  return (
    <div className={styles.toolbar}>
      <h2 className="visually-hidden">{t('title')}</h2>
      <input
        className={classes('input', styles.search)}
        type="search"
        aria-label={search.label}
        placeholder={t('searchHint')}
        autoComplete="off"
        maxLength={MAX_LENGTH.hospital}
        {...bind(search)}
        required={false}
      />
      {children}
    </div>
  );
}
