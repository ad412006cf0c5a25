import { MAX_NOTE_LENGTH } from '@veersetu/domain/cases/limits';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { FormDialog } from '../../forms/form-dialog';
import { SelectField, TextAreaField } from '../../forms/text-field';
import { usePopup } from '../../popups/use-popup';
import { storedSession } from '../../session/session-storage';
import { useStaff } from '../workspace/use-staff';

interface Props {
  partnerId: string;
  onClose: () => void;
}

export function ShiftDialog({ partnerId, onClose }: Props): ReactNode {
  const { t } = useTranslation('cases');
  const form = useForm({ defaultValues: { to: '', note: '' } });
  const popup = usePopup();
  const { staff, nameOf } = useStaff(partnerId);
  const others = staff.filter(({ uid }) => uid !== storedSession()?.uid);

  async function submit(values: { to: string; note: string }): Promise<void> {
    const { cases } = await send('handOverShift', { partnerId, ...values });
    popup({
      tone: 'success',
      title: t('shift.title'),
      text: t('shift.done', { cases, name: nameOf(values.to) }),
    });
  }

  return (
    <FormDialog
      title={t('shift.title')}
      submitLabel={t('shift.action')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <SelectField
        name="to"
        label={t('shift.to')}
        hint={t(others.length > 0 ? 'shift.toHint' : 'shift.alone')}
        placeholder={t('choose')}
        options={others.map(({ uid, name }) => ({ value: uid, label: name }))}
      />
      <TextAreaField name="note" optional label={t('shift.note')} maxLength={MAX_NOTE_LENGTH} />
    </FormDialog>
  );
}
