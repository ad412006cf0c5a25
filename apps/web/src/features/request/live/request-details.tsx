import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { formatPhone } from '@veersetu/domain/input/phone';
import { dayOf, formatAge } from '@veersetu/domain/time/days';
import { Pencil, Plus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { pathTo } from '../../../app/path-to';
import { formatTime } from '../../../i18n/format';
import { currentLanguage } from '../../../i18n/i18n';
import { Button, ButtonLink } from '../../../ui/button';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { Facts } from '../../../ui/facts';
import { Section } from '../../../ui/section';
import { NeedSummary } from '../../need/need-summary';

export function RequestDetails({ request }: { request: RequestView }): ReactNode {
  const { t } = useTranslation(['request', 'common']);
  const [cancelling, setCancelling] = useState(false);
  const { rid, circleId, status, endedAt, forgotten } = request;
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
        {status === 'open' && (
          <Button variant="quiet" onClick={() => setCancelling(true)}>
            {t('cancel.action')}
          </Button>
        )}
        {circleId && status === 'open' && <p className="muted small">{t('circle.carries')}</p>}
      </div>
      {cancelling && (
        <ConfirmDialog
          title={t('cancel.title')}
          confirmLabel={t('cancel.confirm')}
          cancelLabel={t('cancel.keep')}
          onConfirm={() => send('cancelRequest', { rid })}
          onClose={() => setCancelling(false)}
        >
          <p>{t('cancel.text')}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
