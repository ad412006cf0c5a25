import {
  Award,
  Building2,
  ChartBar,
  ClipboardCheck,
  FileText,
  FileUp,
  Flag,
  IndianRupee,
  MessageCircle,
  ScrollText,
  Siren,
  TriangleAlert,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { formatNumber } from '../../i18n/format';
import { classes } from '../../ui/classes';
import styles from './console.module.css';
import { LIVE, TABS, toTab, type Tab } from './tabs';

const ICONS: Record<Tab, LucideIcon> = {
  requests: Siren,
  reviews: Flag,
  applications: ClipboardCheck,
  messages: MessageCircle,
  members: Users,
  donations: Award,
  partners: Building2,
  imports: FileUp,
  figures: ChartBar,
  report: FileText,
  spending: IndianRupee,
  failures: TriangleAlert,
  audit: ScrollText,
};

function useWaiting(): Partial<Record<Tab, number>> {
  const least = { limit: 1 };
  const mails = useCall('listFailedMails', least, LIVE).data?.total ?? 0;
  const events = useCall('listDeadEvents', least, LIVE).data?.total ?? 0;
  const reported = useCall('listReviews', least, LIVE).data?.total ?? 0;
  const flagged = useCall('listSamePatient', least, LIVE).data?.total ?? 0;
  return {
    requests: useCall('listAllRequests', least, LIVE).data?.atRisk,
    reviews: reported + flagged,
    applications: useCall('listApplications', { ...least, status: 'pending' }, LIVE).data?.total,
    messages: useCall('listMessages', { ...least, status: 'new' }, LIVE).data?.total,
    spending: useCall('getSpending', {}, LIVE).data?.problems.length,
    failures: mails + events,
  };
}

export function TabLinks({ current }: { current: Tab }): ReactNode {
  const { t } = useTranslation('console');
  const waiting = useWaiting();
  const currentLink = useRef<HTMLAnchorElement>(null);
  // On a phone the links are a strip that scrolls, and their counts arrive late and widen it.
  useEffect(() => {
    const link = currentLink.current;
    const strip = link?.parentElement;
    if (!strip) return undefined;
    const observer = new ResizeObserver(() =>
      strip.scrollTo({ left: link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2 }),
    );
    for (const each of strip.children) observer.observe(each);
    return () => observer.disconnect();
  }, [current]);

  return (
    <nav className={classes(styles.tabs, 'no-print')} aria-label={t('title')}>
      {TABS.map((tab) => {
        const [Icon, count, isCurrent] = [ICONS[tab], waiting[tab] ?? 0, tab === current];
        return (
          <Link
            key={tab}
            to={toTab(tab)}
            ref={isCurrent ? currentLink : undefined}
            aria-current={isCurrent ? 'page' : undefined}
          >
            <Icon />
            {t(`tabs.${tab}`)}
            {count > 0 && (
              <span className={styles.count}>
                {formatNumber(count)}
                <span className="visually-hidden"> {t('needAttention')}</span>
              </span>
            )}
          </Link>
        );
      })}
    </nav>
  );
}
