import type { Need } from '@veersetu/contracts/calls/request-views';
import { NEED_STATUS } from '@veersetu/domain/requests/need-status';
import { Clock, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, formatTime } from '../../i18n/format';
import { useWording } from '../../i18n/use-wording';
import { Badge } from '../../ui/badge';
import { GroupDrop } from '../../ui/group-drop';
import type { Tone } from '../../ui/tone';

const TONES: Partial<Record<string, Tone>> = {
  open: 'danger',
  overdue: 'danger',
  full: 'success',
  fulfilled: 'success',
};

export function NeedBadge({ need: { state, shelf } }: { need: Need }): ReactNode {
  const t = useWording('need', shelf && 'appeal');
  const label = NEED_STATUS[state];
  const tone = TONES[label] ?? 'neutral';
  return (
    <Badge tone={shelf && tone === 'danger' ? 'warning' : tone} live={!shelf && tone === 'danger'}>
      {t(`status.${label}`)}
    </Badge>
  );
}

/** What is needed, where and by when. It never shows who. */
export function NeedSummary({ need, km }: { need: Need; km?: number }): ReactNode {
  const t = useWording('need', need.shelf && 'appeal');
  const open = need.status === 'open';
  return (
    <div className="stack-sm">
      <div className="media">
        <GroupDrop group={need.bloodGroup} muted={!open} />
        <div>
          <p className="headline">{t(`common:components.${need.bloodType}`)}</p>
          <p className="cluster">
            {t('common:units', { count: need.units })}
            <NeedBadge need={need} />
            {need.bombay && <Badge tone="warning">{t('common:bombay')}</Badge>}
          </p>
        </div>
      </div>
      <p className="with-icon">
        <MapPin />
        <span>
          <strong>{need.hospitalName}</strong>, {need.cityName}
          {km !== undefined && (
            <span className="muted"> · {t('common:km', { km: Math.max(1, Math.round(km)) })}</span>
          )}
        </span>
      </p>
      {open && (
        <p className="with-icon">
          <Clock />
          {t(need.state === 'overdue' ? 'wasNeededBy' : 'neededBy', {
            time: formatTime(need.neededBy),
          })}
        </p>
      )}
      {need.movedTo && <p>{t('movedTo', { day: formatDay(need.movedTo) })}</p>}
      {open && need.unverified && <p className="muted small">{t('unverified')}</p>}
      {open && need.anyGroup && <p className="muted small">{t('anyGroup')}</p>}
    </div>
  );
}
