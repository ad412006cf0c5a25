import type { DonationView, DonorStatus } from '@veersetu/contracts/calls/donors';
import type { Gift } from '@veersetu/domain/blood/components';
import { Award, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import thanks from '../../art/thanks.svg';
import { checkPastDay } from '../../forms/checks';
import { FormDialog } from '../../forms/form-dialog';
import { componentStating, GiftField } from '../../forms/gift-field';
import { TextField } from '../../forms/text-field';
import { formatDay } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { Button, ButtonLink } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { EmptyState } from '../../ui/empty-state';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { ReissueButton } from '../certificate/reissue-button';
import { StatedHistory } from './stated-history';

const TONES = {
  confirmed: 'success',
  claimed: 'warning',
  selfRecorded: 'neutral',
  revoked: 'danger',
} as const;

function RecordDonation({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['donor', 'common']);
  const form = useForm<{ date: string; gift: Gift }>({ defaultValues: { gift: 'wholeBlood' } });
  return (
    <FormDialog
      title={t('donations.record')}
      submitLabel={t('common:save')}
      form={form}
      onSubmit={({ date, gift }) =>
        send('recordDonation', { date, bloodType: componentStating(gift) })
      }
      onClose={onClose}
    >
      <p>{t('donations.recordText')}</p>
      <TextField name="date" label={t('donations.when')} type="date" check={checkPastDay} />
      <GiftField name="gift" label={t('donations.what')} />
    </FormDialog>
  );
}

function Donation({ donation }: { donation: DonationView }): ReactNode {
  const { t } = useTranslation(['donor', 'common']);
  const [removing, setRemoving] = useState(false);
  const { id, date, gift, place, status, vid } = donation;
  return (
    <li className="cluster spread">
      <div>
        <p className="cluster tags">
          <strong>{formatDay(date)}</strong>
          <Badge tone={TONES[status]}>{t(`donations.status.${status}`)}</Badge>
        </p>
        <p className="muted">{[t(`common:gifts.${gift}`), place].filter(Boolean).join(' · ')}</p>
      </div>
      {status === 'confirmed' && vid && (
        <div className="cluster">
          <ButtonLink
            to={pathTo('certificate', { vid })}
            variant="secondary"
            size="small"
            icon={Award}
          >
            {t('donations.certificate')}
          </ButtonLink>
          <ReissueButton vid={vid} />
        </div>
      )}
      {status === 'selfRecorded' && (
        <Button variant="quiet" size="small" onClick={() => setRemoving(true)}>
          {t('common:remove')}
        </Button>
      )}
      {removing && (
        <ConfirmDialog
          title={t('donations.removeTitle')}
          confirmLabel={t('common:remove')}
          onConfirm={() => send('removeDonation', { id })}
          onClose={() => setRemoving(false)}
        >
          <p>{t('donations.removeText')}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}

export function Donations({ stated }: { stated: DonorStatus['statedHistory'] }): ReactNode {
  const { t } = useTranslation('donor');
  const [recording, setRecording] = useState(false);
  const pager = usePager();
  const query = useCall('listMyDonations', pager.paging);
  return (
    <Section title={t('donations.title')}>
      <PagedList
        query={query}
        pager={pager}
        empty={
          <EmptyState picture={thanks} title={t('donations.none')} text={t('donations.noneText')} />
        }
      >
        {(donations) => (
          <ul className="rows">
            {donations.map((donation) => (
              <Donation key={donation.id} donation={donation} />
            ))}
          </ul>
        )}
      </PagedList>
      <StatedHistory stated={stated} />
      <div className="actions">
        <Button variant="secondary" size="small" icon={Plus} onClick={() => setRecording(true)}>
          {t('donations.record')}
        </Button>
      </div>
      {recording && <RecordDonation onClose={() => setRecording(false)} />}
    </Section>
  );
}
