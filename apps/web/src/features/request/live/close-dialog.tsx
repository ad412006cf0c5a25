import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { CLOSING_REASONS, type ClosingReason } from '@veersetu/domain/cases/closing-reasons';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { ChoiceField } from '../../../forms/choice-field';
import { FormDialog } from '../../../forms/form-dialog';

interface Props {
  request: RequestView;
  /** Chosen when the dialog opens. */
  reason?: ClosingReason;
  onClose: () => void;
}

export function CloseDialog({ request: { rid, status }, reason, onClose }: Props): ReactNode {
  const { t } = useTranslation('request');
  const form = useForm<{ reason: string }>({ defaultValues: { reason } });
  const died = useWatch({ control: form.control, name: 'reason' }) === 'patientDied';
  const open = status === 'open';
  return (
    <FormDialog
      title={t(open ? 'close.title' : 'close.giveReason')}
      submitLabel={t(open ? 'close.confirm' : 'close.save')}
      form={form}
      onSubmit={(values) => send('cancelRequest', { rid, ...values })}
      onClose={onClose}
    >
      <ChoiceField
        name="reason"
        label={t('close.why')}
        options={CLOSING_REASONS.map((value) => ({ value, label: t(`close.reasons.${value}`) }))}
      />
      {(open || died) && <p className="muted small">{t(died ? 'close.diedText' : 'close.text')}</p>}
    </FormDialog>
  );
}
