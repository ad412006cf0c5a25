import {
  ChevronRight,
  CircleHelp,
  HandHeart,
  Radar,
  UserRound,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import type { Tone } from '../../ui/tone';

interface ItemProps {
  icon: LucideIcon;
  tone: Tone;
  to: string;
  title: string;
  text: string;
}

function Item({ icon: Icon, tone, to, title, text }: ItemProps): ReactNode {
  return (
    <li className="card card-link card-raised media">
      <span className={`arch-icon tone-${tone}`}>
        <Icon />
      </span>
      <div className="media">
        <p className="grow">
          <Link to={to}>
            <strong>{title}</strong>
          </Link>
          <br />
          <span className="muted small">{text}</span>
        </p>
        <ChevronRight />
      </div>
    </li>
  );
}

/** Shortcuts to what is under way. Each has a screen of its own, which shows a failure to load. */
export function WaitingForYou(): ReactNode {
  const { t } = useTranslation('home');
  const donor = useCall('getDonorStatus', {}).data;
  const requests = useCall('listRequests', {}).data?.items ?? [];
  const circles = useCall('listMyCircles', {}).data?.items ?? [];
  const nearby = useCall(
    'listNearbyNeeds',
    donor?.eligibility && donor.pledge?.shelf !== false ? { limit: 1 } : undefined,
  ).data;
  const to = pathTo('donor');

  return (
    <ul className="grid" aria-label={t('now.label')}>
      {requests
        .filter(({ status }) => status === 'open')
        .map(({ rid, patientName, alerted, coming: pledged }) => (
          <Item
            key={rid}
            icon={Radar}
            tone="danger"
            to={pathTo('request', { rid })}
            title={t('now.request', { name: patientName })}
            text={t('now.requestText', { alerted, pledged })}
          />
        ))}
      {circles.map(({ circleId, patientName, hospitalName }) => (
        <Item
          key={circleId}
          icon={Users}
          tone="success"
          to={pathTo('circle', { circleId })}
          title={patientName ? t('now.circleFor', { name: patientName }) : t('now.circle')}
          text={hospitalName}
        />
      ))}
      {donor?.pledge && (
        <Item
          icon={HandHeart}
          tone="success"
          to={to}
          title={t(donor.pledge.shelf ? 'now.visit' : 'now.pledge')}
          text={donor.pledge.details.h}
        />
      )}
      {donor?.unanswered.map(({ rid, hospitalName }) => (
        <Item
          key={rid}
          icon={CircleHelp}
          tone="warning"
          to={to}
          title={t('now.asked')}
          text={hospitalName}
        />
      ))}
      {nearby && nearby.total > 0 && (
        <Item
          icon={HandHeart}
          tone="danger"
          to={to}
          title={t('now.nearby', { count: nearby.total })}
          text={t('now.nearbyText')}
        />
      )}
      {donor?.eligibility === null && (
        <Item
          icon={UserRound}
          tone="warning"
          to={pathTo('profile')}
          title={t('now.profile')}
          text={t('now.profileText')}
        />
      )}
    </ul>
  );
}
