import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Page } from '../../ui/page';
import { Report } from '../report/report';
import { Applications } from './applications';
import { AuditLog } from './audit-log';
import styles from './console.module.css';
import { Donations } from './donations';
import { Failures } from './failures';
import { Figures } from './figures';
import { Imports } from './imports/imports';
import { Members } from './members/members';
import { Messages } from './messages';
import { Partners } from './partners';
import { Requests } from './requests/requests';
import { Reviews } from './reviews/reviews';
import { Spending } from './spending';
import { TabLinks } from './tab-links';
import { TABS, type Tab } from './tabs';

const PANELS: Record<Tab, ComponentType> = {
  requests: Requests,
  reviews: Reviews,
  applications: Applications,
  messages: Messages,
  members: Members,
  donations: Donations,
  partners: Partners,
  imports: Imports,
  figures: Figures,
  report: Report,
  spending: Spending,
  failures: Failures,
  audit: AuditLog,
};

/** What an administrator finds at /dash. The part that shows is in the address, so Back works. */
export default function Console(): ReactNode {
  const { t } = useTranslation('console');
  const [search] = useSearchParams();
  const tab = TABS.find((name) => name === search.get('tab')) ?? 'requests';
  const Panel = PANELS[tab];
  return (
    <Page title={t('title')} wide>
      <div className={styles.layout}>
        <TabLinks current={tab} />
        <div className="stack-lg">
          <Panel />
        </div>
      </div>
    </Page>
  );
}
