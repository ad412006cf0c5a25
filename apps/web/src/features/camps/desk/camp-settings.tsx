import type { CampView } from '@veersetu/contracts/calls/camps';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { Form } from '../../../forms/form';
import { SubmitButton } from '../../../forms/submit-button';
import { TextField } from '../../../forms/text-field';
import { usePopup } from '../../../popups/use-popup';
import { Button } from '../../../ui/button';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { Section } from '../../../ui/section';

export function CampSettings({ camp }: { camp: CampView }): ReactNode {
  const { t } = useTranslation(['camps', 'common']);
  const { campId } = camp;
  const form = useForm({ defaultValues: { centre: camp.centre ?? '', hours: camp.hours ?? '' } });
  const popup = usePopup();
  const [cancelling, setCancelling] = useState(false);

  async function save({ centre, hours }: { centre: string; hours: string }): Promise<void> {
    await send('amendCamp', { campId, centre, hours: hours.trim() || null });
    popup({ tone: 'success', title: t('common:done'), text: t('settings.saved') });
  }

  return (
    <Section title={t('settings.title')}>
      <Form form={form} onSubmit={save}>
        <TextField
          name="centre"
          label={t('camp.centre')}
          autoComplete="off"
          maxLength={MAX_LENGTH.hospital}
        />
        <TextField
          name="hours"
          optional
          label={t('camp.hours')}
          hint={t('settings.hoursHint')}
          autoComplete="off"
          maxLength={MAX_LENGTH.place}
        />
        <div className="actions">
          <SubmitButton>{t('common:save')}</SubmitButton>
          <Button variant="quiet" onClick={() => setCancelling(true)}>
            {t('settings.cancel')}
          </Button>
        </div>
      </Form>
      {cancelling && (
        <ConfirmDialog
          title={t('common:session.sure')}
          confirmLabel={t('settings.cancel')}
          onConfirm={() => send('cancelCamp', { campId })}
          onClose={() => setCancelling(false)}
        >
          <p>{t('settings.cancelText')}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
