import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { formatPhone } from '@veersetu/domain/input/phone';
import { dayOf, formatAge } from '@veersetu/domain/time/days';
import { Pencil, Plus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pathTo } from '../../../app/path-to';
import { formatTime } from '../../../i18n/format';
import { currentLanguage } from '../../../i18n/i18n';
import { Button, ButtonLink } from '../../../ui/button';
import { Facts } from '../../../ui/facts';
import { Section } from '../../../ui/section';
import { NeedSummary } from '../../need/need-summary';
import { CloseDialog } from './close-dialog';

export function RequestDetails({ request }: { request: RequestView }): ReactNode {
  const { t } = useTranslation(['request', 'common']);
  const [closing, setClosing] = useState(false);
  const { rid, circleId, status, endedAt, forgotten, closingReason } = request;
  const age = formatAge(
    request.patientDOB,
    dayOf(new Date()),
    currentLanguage(),
    request.patientDOBEstimated,
  );
  return (
    <Section title={t('live.details')}>
      <NeedSummary need={request} />
      <Facts
        items={[
          [
            t('form.patient'),
            forgotten ? t('live.forgotten') : `${t(`common:sexes.${request.patientSex}`)}, ${age}`,
          ],
          [
            t('common:fields.phone'),
            forgotten ? t('live.forgotten') : formatPhone(request.phoneNumber),
          ],
          [t('form.ward'), request.ward],
          [t('close.reason'), closingReason && t(`close.reasons.${closingReason}`)],
          [t(endedAt ? 'live.ended' : 'live.closes'), formatTime(endedAt ?? request.expiresAt)],
        ]}
      />
      <div className="stack-sm">
        {circleId && (
          <ButtonLink to={pathTo('circle', { circleId })} variant="secondary" icon={Users}>
            {t('circle.open')}
          </ButtonLink>
        )}
        {status === 'open' && (
          <ButtonLink to={pathTo('amendRequest', { rid })} variant="secondary" icon={Pencil}>
            {t('amend.title')}
          </ButtonLink>
        )}
        {request.mayAddNeed && (
          <ButtonLink to={pathTo('addNeed', { rid })} variant="secondary" icon={Plus}>
            {t('add.title')}
          </ButtonLink>
        )}
        {status !== 'fulfilled' && !forgotten && !request.closedAsFalse && (
          <Button variant="quiet" onClick={() => setClosing(true)}>
            {t(
              status === 'open'
                ? 'close.action'
                : closingReason
                  ? 'close.changeReason'
                  : 'close.giveReason',
            )}
          </Button>
        )}
        {circleId && status === 'open' && <p className="muted small">{t('circle.carries')}</p>}
      </div>
      {closing && <CloseDialog request={request} onClose={() => setClosing(false)} />}
    </Section>
  );
}
