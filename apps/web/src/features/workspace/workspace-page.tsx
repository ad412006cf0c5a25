import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { pathTo } from '../../app/path-to';
import { useParam } from '../../app/use-param';
import { classes } from '../../ui/classes';
import { Loaded } from '../../ui/loaded';
import { Loading } from '../../ui/loading';
import { PageTitle } from '../../ui/page-title';
import { WORKSPACE_TABS, type TabProps } from './tabs';
import { useMyPartners, worksFor } from './use-my-partners';
import styles from './workspace.module.css';

function Workspace({ partner, hasOthers }: TabProps & { hasOthers: boolean }): ReactNode {
  const { t } = useTranslation('workspace');
  const [search] = useSearchParams();
  const tabs = WORKSPACE_TABS.filter(({ shows }) => shows?.(partner) ?? true);
  const current = tabs.find(({ name }) => name === search.get('tab')) ?? tabs[0];
  return (
    <div className={classes('container stack', styles.workspace)}>
      <div className={styles.head}>
        <PageTitle>{partner.name}</PageTitle>
        {hasOthers && (
          <Link className="small no-print" to={pathTo('workspace')}>
            {t('switch')}
          </Link>
        )}
        <nav className={classes(styles.tabs, 'no-print')} aria-label={t('title')}>
          {tabs.map(({ name }) => (
            <Link
              key={name}
              to={`?tab=${name}`}
              aria-current={name === current?.name ? 'page' : undefined}
            >
              {t(`tabs.${name}`)}
            </Link>
          ))}
        </nav>
      </div>
      <Suspense fallback={<Loading />}>{current && <current.Panel partner={partner} />}</Suspense>
    </div>
  );
}

/** Where an organization's staff work. The tab is in the URL, so Back works. */
export default function WorkspacePage(): ReactNode {
  const partnerId = useParam('partnerId');
  const query = useMyPartners();
  return (
    <Loaded page query={query}>
      {({ items }) => {
        const partner = items.find((it) => it.partnerId === partnerId && worksFor(it));
        if (partner)
          return <Workspace key={partnerId} partner={partner} hasOthers={items.length > 1} />;
        return query.fetching ? <Loading /> : <Navigate to={pathTo('workspace')} replace />;
      }}
    </Loaded>
  );
}
