import type { RequestView } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { formatList } from '../../i18n/format';
import { ActionButton } from '../../ui/action-button';
import { CallLink } from '../../ui/call-link';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { Facts } from '../../ui/facts';
import { NeedSummary } from '../need/need-summary';

/** A request as its blood centre needs it. Its donors are looked after at the counter. */
export function CentreRequest({
  partnerId,
  request,
}: {
  partnerId: string;
  request: RequestView;
}): ReactNode {
  const { t } = useTranslation(['counter', 'request', 'common']);
  const { rid, coming, unitsGiven: given, units, forgotten } = request;
  const isOpen = request.status === 'open';
  const donors = request.pledges.filter(
    ({ status }) => status === 'pledged' || status === 'donated',
  );

  return (
    <li className="stack-sm">
      <h3>{request.patientName}</h3>
      <NeedSummary need={request} />
      <Facts
        items={[
          [t('common:fields.age'), !forgotten && request.patientAge],
          [t('requests.ward'), request.ward],
          [t('requests.donors'), formatList(donors.map(({ name }) => name))],
        ]}
      />
      <p className="muted small">{t('requests.progress', { coming, given, units })}</p>
      {isOpen && (
        <div className="cluster">
          <CallLink phone={request.phoneNumber} />
          {request.mayVouch && (
            <ActionButton act={() => send('vouchForRequest', { rid })}>
              {t('requests.vouch')}
            </ActionButton>
          )}
          <ConfirmedButton
            variant="quiet"
            label={t('requests.disclaim')}
            question={t('requests.disclaimQuestion')}
            text={t('requests.disclaimText')}
            onConfirm={() => send('disclaimRequest', { partnerId, rid })}
          />
        </div>
      )}
    </li>
  );
}
