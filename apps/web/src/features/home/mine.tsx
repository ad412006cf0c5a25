import type { DonorStatus } from '@veersetu/contracts/calls/donors';
import {
  Award,
  CalendarCheck,
  CircleHelp,
  HandHeart,
  MapPin,
  Radar,
  UserRound,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { formatDay, formatTime } from '../../i18n/format';
import { Loaded } from '../../ui/loaded';
import { useOfflinePledge } from '../pledge/offline/use-offline-pledge';
import styles from './home.module.css';
import { Shortcut } from './shortcut';

function MyPledge({ status: { pledge, unanswered } }: { status: DonorStatus }): ReactNode {
  const { t } = useTranslation('home');
  return (
    <>
      {pledge && (
        <Shortcut
          icon={HandHeart}
          tone={pledge.unconfirmed ? 'warning' : 'success'}
          to={pathTo('donor')}
          title={t(pledge.unconfirmed ? 'now.changed' : pledge.shelf ? 'now.visit' : 'now.pledge')}
          text={`${pledge.details.h} · ${formatTime(pledge.arriveBy)}`}
        />
      )}
      {unanswered.map(({ rid, hospitalName }) => (
        <Shortcut
          key={rid}
          icon={CircleHelp}
          tone="warning"
          to={pathTo('donor')}
          title={t('now.asked')}
          text={hospitalName}
        />
      ))}
    </>
  );
}

function MyRequests(): ReactNode {
  const { t } = useTranslation(['home', 'common']);
  const requests = useCall('listRequests', {});
  const circles = useCall('listMyCircles', {}).data?.items ?? [];
  return (
    <>
      {requests.failure && !requests.data && (
        <Shortcut
          icon={Radar}
          tone="warning"
          to={pathTo('myRequests')}
          title={t('common:nav.myRequests')}
          text={t('common:couldNotLoad')}
        />
      )}
      {requests.data?.items
        .filter(({ status }) => status === 'open')
        .map(({ rid, patientName, alerted, coming: pledged }) => (
          <Shortcut
            key={rid}
            icon={Radar}
            tone="danger"
            to={pathTo('request', { rid })}
            title={t('now.request', { name: patientName })}
            text={t('now.requestText', { alerted, pledged })}
          />
        ))}
      {circles.map(({ circleId, patientName, hospitalName }) => (
        <Shortcut
          key={circleId}
          icon={Users}
          tone="success"
          to={pathTo('circle', { circleId })}
          title={patientName ? t('now.circleFor', { name: patientName }) : t('now.circle')}
          text={hospitalName}
        />
      ))}
    </>
  );
}

function NeedsNearMe(): ReactNode {
  const { t } = useTranslation('home');
  const count = useCall('listNearbyNeeds', { limit: 1 }).data?.total;
  return (
    count !== undefined && (
      <Shortcut
        icon={MapPin}
        tone={count > 0 ? 'danger' : 'neutral'}
        to={pathTo('donor')}
        title={count > 0 ? t('now.nearby', { count }) : t('now.noneNearby')}
        text={count > 0 ? t('now.nearbyText') : undefined}
      />
    )
  );
}

function MyGiving({ status }: { status: DonorStatus }): ReactNode {
  const { t } = useTranslation('home');
  const { eligibility, pledge, confirmedDonations: count } = status;
  const next = eligibility?.wholeBlood;
  const canGive = Object.values(eligibility ?? {}).some(({ eligible }) => eligible);
  return (
    <>
      {/* A patient goes ahead of an appeal, so its donors are still shown the patients. */}
      {canGive && pledge?.shelf !== false && <NeedsNearMe />}
      {next ? (
        <Shortcut
          icon={CalendarCheck}
          tone={next.eligible ? 'success' : 'neutral'}
          to={pathTo('donor')}
          title={t('now.next')}
          text={next.eligible ? t('now.today') : next.from ? formatDay(next.from) : t('now.notNow')}
        />
      ) : (
        <Shortcut
          icon={UserRound}
          tone="warning"
          to={pathTo('profile')}
          title={t('now.profile')}
          text={t('now.profileText')}
        />
      )}
      <Shortcut
        icon={Award}
        tone="neutral"
        to={pathTo('donor')}
        title={t('now.donations')}
        text={count > 0 ? t('now.confirmed', { count }) : t('now.noneConfirmed')}
      />
    </>
  );
}

/** What a member has under way, the most pressing first. */
export function Mine(): ReactNode {
  const { t } = useTranslation('home');
  const query = useCall('getDonorStatus', {});
  useOfflinePledge(query.data?.pledge);
  return (
    <Loaded query={query}>
      {(status) => (
        <ul className={`grid ${styles.mine}`} aria-label={t('now.label')}>
          <MyPledge status={status} />
          <MyRequests />
          <MyGiving status={status} />
        </ul>
      )}
    </Loaded>
  );
}
