import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { Phone, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../ui/button';
import { InReach } from '../../../ui/in-reach';
import { whatsAppUrl } from '../../need/share-link';
import { useShareMessage } from '../../need/share-buttons';

/** The one thing that a family can best do now: ring a donor who is on the way, or else ask around. */
export function NextStep({ request }: { request: RequestView }): ReactNode {
  const { t } = useTranslation(['request', 'need']);
  const { message } = useShareMessage(request);
  const donor = request.pledges.find(
    ({ status, phone, standby, late, unconfirmed, arrivedAt }) =>
      status === 'pledged' && phone && !standby && !late && !unconfirmed && !arrivedAt,
  );
  const isSeeking = request.state !== 'covered' && request.state !== 'circle';
  return (
    <InReach>
      {donor?.phone ? (
        <ButtonLink to={`tel:+91${donor.phone}`} variant="positive" size="large" icon={Phone}>
          {t('live.ring', { name: donor.name })}
        </ButtonLink>
      ) : (
        isSeeking && (
          <ButtonLink
            to={whatsAppUrl(message)}
            target="_blank"
            rel="noreferrer"
            variant="positive"
            size="large"
            icon={Share2}
          >
            {t('need:share.whatsApp')}
          </ButtonLink>
        )
      )}
    </InReach>
  );
}
