import type { HelplineContact } from '@veersetu/contracts/calls/helpline-contacts';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask, send } from '../../api/send';
import { ActionButton } from '../../ui/action-button';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Dialog } from '../../ui/dialog';
import { WhatsAppLink } from '../../ui/whatsapp-link';
import type { TabProps } from '../workspace/tabs';
import { ContactDialog } from './contact-dialog';
import styles from './contacts.module.css';

export function ContactActions({
  partner: { partnerId, name: partnerName },
  contact,
}: TabProps & { contact: HelplineContact }): ReactNode {
  const { t } = useTranslation(['contacts', 'common']);
  const [doing, setDoing] = useState<'edit' | 'remove'>();
  const [url, setUrl] = useState<string>();
  const { id, name, phone } = contact;
  const close = (): void => setDoing(undefined);

  return (
    <div className={`cluster ${styles.actions}`} role="group" aria-label={name}>
      <Button variant="quiet" size="small" onClick={() => setDoing('edit')}>
        {t('change')}
      </Button>
      <ActionButton
        variant="quiet"
        act={async () => setUrl((await ask('inviteContact', { partnerId, id })).url)}
      >
        {t('invite.action')}
      </ActionButton>
      <Button variant="quiet" size="small" onClick={() => setDoing('remove')}>
        {t('remove.action')}
      </Button>
      {doing === 'edit' && (
        <ContactDialog partnerId={partnerId} contact={contact} onClose={close} />
      )}
      {doing === 'remove' && (
        <ConfirmDialog
          title={t('remove.title', { name })}
          confirmLabel={t('remove.action')}
          onConfirm={() => send('removeContact', { partnerId, id })}
          onClose={close}
        >
          <p>{t('remove.text')}</p>
        </ConfirmDialog>
      )}
      {url && (
        <Dialog title={t('invite.title', { name })} onClose={() => setUrl(undefined)}>
          <p>{t('invite.text')}</p>
          <WhatsAppLink phone={phone} message={t('invite.message', { name, partnerName, url })}>
            {t('invite.send')}
          </WhatsAppLink>
          <Button variant="quiet" onClick={() => setUrl(undefined)}>
            {t('common:ok')}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
