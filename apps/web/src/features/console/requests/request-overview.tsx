import type { WatchedRequest } from '@veersetu/contracts/calls/console-requests';
import { WIDEST_SEARCH_KM } from '@veersetu/domain/matching/reach';
import { Radar } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ask, send } from '../../../api/send';
import { pathTo } from '../../../app/path-to';
import { ChoiceField } from '../../../forms/choice-field';
import { FormDialog } from '../../../forms/form-dialog';
import { formatNumber } from '../../../i18n/format';
import { Badge } from '../../../ui/badge';
import { Button, ButtonLink } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { ConfirmedButton } from '../../../ui/confirmed-button';
import { Facts } from '../../../ui/facts';
import { NeedSummary } from '../../need/need-summary';
import styles from '../console.module.css';
import { DocumentButton } from '../document-button';
import { toMember } from '../tabs';

const RADII_KM = [150, 200, WIDEST_SEARCH_KM];

interface Props {
  request: WatchedRequest;
}

function WidenDialog({ request, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('console');
  const form = useForm<{ radiusKm: string }>();
  const options = RADII_KM.filter((km) => km > request.radiusKm).map((km) => ({
    value: String(km),
    label: t('requests.km', { km }),
  }));
  return (
    <FormDialog
      title={t('requests.widen')}
      submitLabel={t('requests.widen')}
      form={form}
      onSubmit={({ radiusKm }) => send('widenSearch', { rid: request.rid, radiusKm })}
      onClose={onClose}
    >
      <ChoiceField
        name="radiusKm"
        label={t('requests.howFar')}
        hint={t('requests.widenHint')}
        layout="tiles"
        options={options}
      />
    </FormDialog>
  );
}

/** How a request stands, and what an administrator can do about it. */
export function RequestOverview({
  request,
  linksToRequester,
}: Props & { linksToRequester: boolean }): ReactNode {
  const { t } = useTranslation('console');
  const [widening, setWidening] = useState(false);
  const { rid, risks, radiusKm, closedAsFalse } = request;
  const isOpen = request.status === 'open';
  return (
    <div className="stack">
      <div className={styles.halves}>
        <NeedSummary need={request} />
        <div className="stack-sm">
          <Facts
            figures
            items={[
              [t('requests.alerted'), formatNumber(request.alerted)],
              [t('requests.pledged'), request.pledged],
              [t('requests.given'), request.unitsGiven],
            ]}
          />
          <p className={classes('cluster tags', styles.risks)}>
            {risks.map((risk) => (
              <Badge key={risk} tone={risk === 'poolExhausted' ? 'warning' : 'danger'}>
                {t(`requests.risks.${risk}`, { km: radiusKm, unsent: request.unsent })}
              </Badge>
            ))}
            {isOpen && !risks.includes('poolExhausted') && (
              <Badge>{t('requests.radius', { km: radiusKm })}</Badge>
            )}
            {closedAsFalse && <Badge tone="danger">{t('requests.false')}</Badge>}
          </p>
        </div>
      </div>
      <div className="cluster">
        <ButtonLink to={pathTo('request', { rid })} variant="dark" size="small">
          {t('requests.details')}
        </ButtonLink>
        {request.hasForm && (
          <DocumentButton
            label={t('requests.form')}
            fileName="hospital-form"
            load={() => ask('getRequestForm', { rid })}
          />
        )}
        {isOpen && radiusKm < WIDEST_SEARCH_KM && (
          <Button variant="secondary" size="small" icon={Radar} onClick={() => setWidening(true)}>
            {t('requests.widen')}
          </Button>
        )}
        {request.requesterErased && <Badge>{t('erased')}</Badge>}
        {linksToRequester && !request.requesterErased && (
          <ButtonLink to={toMember(request.requester)} variant="quiet" size="small">
            {t('requests.requester')}
          </ButtonLink>
        )}
        {isOpen && (
          <ConfirmedButton
            variant="quiet"
            label={t('requests.close')}
            question={t('requests.closeQuestion')}
            text={t('requests.closeText')}
            onConfirm={() => send('closeFalseRequest', { rid })}
          />
        )}
      </div>
      {widening && <WidenDialog request={request} onClose={() => setWidening(false)} />}
    </div>
  );
}
