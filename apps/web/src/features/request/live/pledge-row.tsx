import type { PledgeView, RequestView } from '@veersetu/contracts/calls/request-views';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { formatTime } from '../../../i18n/format';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { CallLink } from '../../../ui/call-link';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { GroupDrop } from '../../../ui/group-drop';
import { Notice } from '../../../ui/notice';
import { ReportButton } from '../../abuse/report-button';
import { ConfirmDonation } from './confirm-donation';

const SETBACKS = { notCome: 'markNotCome', turnedAway: 'markTurnedAway' } as const;
type Setback = keyof typeof SETBACKS;

function PledgeBadge({ pledge }: { pledge: PledgeView }): ReactNode {
  const { t } = useTranslation('request');
  const { status, standby, late, unconfirmed, donorSaysDonated, vid } = pledge;
  if (donorSaysDonated && !vid) return <Badge tone="warning">{t('pledge.saysDonated')}</Badge>;
  if (status === 'pledged' && unconfirmed)
    return <Badge tone="warning">{t('pledge.unconfirmed')}</Badge>;
  if (status === 'pledged' && late) return <Badge tone="warning">{t('pledge.late')}</Badge>;
  if (status === 'pledged' && standby) return <Badge tone="warning">{t('pledge.standby')}</Badge>;
  const good = status === 'pledged' || status === 'donated';
  return <Badge tone={good ? 'success' : 'neutral'}>{t(`pledge.status.${status}`)}</Badge>;
}

export function PledgeRow({
  request,
  pledge,
}: {
  request: RequestView;
  pledge: PledgeView;
}): ReactNode {
  const { t } = useTranslation('request');
  const [asking, setAsking] = useState<Setback | 'donated'>();
  const { id, name, status, phone, confirmable } = pledge;
  const coming = status === 'pledged';
  const close = (): void => setAsking(undefined);

  return (
    <li className="stack">
      <div className="media">
        <GroupDrop group={pledge.bloodGroup} muted={!coming && status !== 'donated'} />
        <div>
          <div className="cluster tags">
            <h3>{name}</h3>
            <PledgeBadge pledge={pledge} />
          </div>
          {coming && !pledge.unconfirmed && (
            <p className="muted">
              {pledge.arrivedAt
                ? t('pledge.arrived')
                : t('pledge.arrives', { time: formatTime(pledge.arriveBy) })}
            </p>
          )}
          {status === 'donated' && !request.patientDied && (
            <p className="muted">{t('pledge.thanked')}</p>
          )}
        </div>
      </div>
      {coming && pledge.standby && <p className="muted small">{t('pledge.standbyText')}</p>}
      {coming && (pledge.unconfirmed || pledge.late) && (
        <p className="muted small">
          {t(pledge.unconfirmed ? 'pledge.unconfirmedText' : 'pledge.lateText')}
        </p>
      )}
      {coming && pledge.setback && (
        <Notice tone="warning">{t(`pledge.${pledge.setback}.before`)}</Notice>
      )}
      {confirmable && pledge.donorSaysDonated && (
        <Notice tone="warning">{t('pledge.claims', { name })}</Notice>
      )}
      {coming && !phone && <Notice>{t('pledge.willCall')}</Notice>}
      {phone && (coming || status === 'lapsed') && (
        <div className="actions">
          <CallLink phone={phone} />
        </div>
      )}
      {confirmable && (
        <div className="actions" role="group" aria-label={t('pledge.whatHappened', { name })}>
          <Button
            variant="secondary"
            size="small"
            icon={Check}
            onClick={() => setAsking('donated')}
          >
            {t('pledge.donated.action')}
          </Button>
          {coming && (
            <div className="actions">
              {(Object.keys(SETBACKS) as Setback[]).map((setback) => (
                <Button
                  key={setback}
                  variant="quiet"
                  size="small"
                  onClick={() => setAsking(setback)}
                >
                  {t(`pledge.${setback}.action`)}
                </Button>
              ))}
            </div>
          )}
        </div>
      )}
      {!request.test && <ReportButton rid={request.rid} pledgeId={id} />}
      {asking === 'donated' && (
        <ConfirmDonation request={request} pledge={pledge} onClose={close} />
      )}
      {asking && asking !== 'donated' && (
        <ConfirmDialog
          title={t(`pledge.${asking}.title`, { name })}
          confirmLabel={t('pledge.findAnother')}
          onConfirm={() => send(SETBACKS[asking], { rid: request.rid, id })}
          onClose={close}
        >
          <p>{t(`pledge.${asking}.text`)}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
