import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { usePopup } from '../../popups/use-popup';
import { ConfirmedButton } from '../../ui/confirmed-button';

export function ReissueButton({ vid }: { vid: string }): ReactNode {
  const { t } = useTranslation(['certificate', 'common']);
  const popup = usePopup();

  async function reissue(): Promise<void> {
    const { name, reissued } = await send('reissueCertificate', { vid });
    popup({
      tone: 'success',
      title: t('common:done'),
      text: t(reissued ? 'reissue.done' : 'reissue.unchanged', { name }),
    });
  }

  return (
    <ConfirmedButton
      variant="quiet"
      label={t('reissue.label')}
      question={t('reissue.question')}
      text={t('reissue.text')}
      onConfirm={reissue}
    />
  );
}
