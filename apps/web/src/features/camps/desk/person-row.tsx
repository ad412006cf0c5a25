import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import type { Gift } from '@veersetu/domain/blood/components';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { send } from '../../../api/send';
import { useAction } from '../../../api/use-action';
import { pathTo } from '../../../app/path-to';
import { FormDialog } from '../../../forms/form-dialog';
import { componentStating, GiftField } from '../../../forms/gift-field';
import { groupSign } from '../../../i18n/format';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';

export interface DeskProps {
  campId: string;
  open: boolean;
  organizes: boolean;
}

const TONES = {
  coming: 'neutral',
  checkedIn: 'warning',
  donated: 'success',
  revoked: 'danger',
} as const;

export function PersonRow({
  person,
  campId,
  open,
  organizes,
}: DeskProps & { person: AttendeeView }): ReactNode {
  const { t } = useTranslation('camps');
  const { id, name, status, phoneEnd, bloodGroup, mailable, vid } = person;
  const [confirming, setConfirming] = useState(false);
  const form = useForm<{ gift: Gift }>({ defaultValues: { gift: 'wholeBlood' } });
  const change = useAction((call: 'checkIn' | 'undoCheckIn') => send(call, { campId, id }));
  const details = [
    bloodGroup && groupSign(bloodGroup),
    phoneEnd && t('people.phoneEnd', { phoneEnd }),
    !mailable && t('people.noEmail'),
  ];

  return (
    <li className="stack-sm">
      <div className="cluster spread">
        <strong>{name}</strong>
        <Badge tone={TONES[status]}>{t(`attendances.${status}`)}</Badge>
      </div>
      <p className="muted small">{details.filter(Boolean).join(' · ')}</p>
      <FailureNotice failure={change.failure} />
      <div className="cluster">
        {open && status === 'coming' && (
          <Button variant="secondary" busy={change.busy} onClick={() => change.run('checkIn')}>
            {t('people.checkIn')}
          </Button>
        )}
        {open && status === 'checkedIn' && (
          <>
            {organizes && (
              <Button variant="positive" onClick={() => setConfirming(true)}>
                {t('people.confirm')}
              </Button>
            )}
            <Button variant="quiet" busy={change.busy} onClick={() => change.run('undoCheckIn')}>
              {t('people.undo')}
            </Button>
          </>
        )}
        {vid && <Link to={pathTo('verifyDonor', { vid })}>{t('people.verify')}</Link>}
      </div>
      {confirming && (
        <FormDialog
          title={t('people.confirmTitle', { name })}
          submitLabel={t('people.confirm')}
          form={form}
          onSubmit={({ gift }) =>
            send('confirmCampDonation', { campId, id, bloodType: componentStating(gift) })
          }
          onClose={() => setConfirming(false)}
        >
          <p>{t('people.confirmText')}</p>
          <GiftField name="gift" label={t('people.gift')} />
        </FormDialog>
      )}
    </li>
  );
}
