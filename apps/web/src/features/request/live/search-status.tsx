import type { RequestView } from '@veersetu/contracts/calls/request-views';
import {
  CalendarX,
  CircleCheck,
  CircleX,
  HandHeart,
  Hourglass,
  Radar,
  TriangleAlert,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber, formatTime } from '../../../i18n/format';
import { Badge } from '../../../ui/badge';
import { Facts } from '../../../ui/facts';
import styles from './search-status.module.css';

const STAGES = {
  circle: { tone: 'success', icon: Users },
  searching: { tone: 'danger', icon: Radar },
  backlog: { tone: 'warning', icon: Hourglass },
  covered: { tone: 'success', icon: HandHeart },
  exhausted: { tone: 'warning', icon: TriangleAlert },
  capped: { tone: 'warning', icon: TriangleAlert },
  overdue: { tone: 'warning', icon: TriangleAlert },
  moved: { tone: 'neutral', icon: CalendarX },
  fulfilled: { tone: 'success', icon: CircleCheck },
  cancelled: { tone: 'neutral', icon: CircleX },
  expired: { tone: 'neutral', icon: CalendarX },
} as const;

export function SearchStatus({ request }: { request: RequestView }): ReactNode {
  const { t } = useTranslation('request');
  // While alerts wait, it is not true that everyone has been asked, or that the family can rest.
  const isSeeking = request.state === 'searching' || request.state === 'exhausted';
  const stage = request.backlog && isSeeking ? 'backlog' : request.state;
  const isClosed = request.patientDied || (stage === 'cancelled' && request.closingReason !== null);
  const { tone, icon: Icon } = STAGES[isClosed ? 'cancelled' : stage];
  const { alerted, unsent, coming, units, unitsGiven, nextWaveAt } = request;
  return (
    <div className={`${styles.status} card-raised tone-${tone}`}>
      <div className="stack-sm" role="status">
        <div className="media">
          <span className="arch-icon">
            <Icon />
          </span>
          <h2>{t(isClosed ? 'close.closed' : `stages.${stage}.title`)}</h2>
        </div>
        <p>
          {request.patientDied
            ? t('close.condolence')
            : t(
                request.closedAsFalse
                  ? 'live.closedAsFalse'
                  : isClosed
                    ? 'close.closedText'
                    : `stages.${stage}.text`,
              )}
        </p>
      </div>
      <div className="stack">
        <Facts
          figures
          items={[
            [t('live.alerted'), formatNumber(alerted)],
            [t('live.pledged'), coming],
            [t('live.given'), `${unitsGiven}/${units}`],
          ]}
        />
        {request.status === 'open' && (
          <p className="cluster muted small">
            <Badge tone="success" live>
              {t('live.updating')}
            </Badge>
            {unsent > 0 && t('live.unsent', { unsent: formatNumber(unsent) })}
            {stage === 'searching' &&
              unsent === 0 &&
              nextWaveAt &&
              t('live.nextWave', { time: formatTime(nextWaveAt) })}
          </p>
        )}
      </div>
    </div>
  );
}
