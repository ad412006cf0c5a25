import type { Proof } from '@veersetu/contracts/calls/privacy';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../forms/form-dialog';
import { PasswordField } from '../../forms/password-field';
import { TextField } from '../../forms/text-field';
import { ONE_TIME_CODE } from '../../forms/text-input';
import { type Contact, sendCode, showContact } from '../../session/contact';
import { useAccount } from '../../session/use-session';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';

interface Props {
  title: string;
  submitLabel: string;
  hasPassword: boolean;
  onProof: (proof: Proof) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for the password, or for a code in its place. */
export function ProofDialog({ hasPassword, onProof, children, ...dialog }: Props): ReactNode {
  const { t } = useTranslation('privacy');
  const form = useForm<Proof>({ shouldUnregister: true });
  const [sentTo, setSentTo] = useState<Contact>();
  const { email, phone } = useAccount().data ?? {};
  const send = useAction((contact: Contact) => sendCode(contact).then(() => setSentTo(contact)));

  return (
    <FormDialog {...dialog} form={form} onSubmit={onProof}>
      {children}
      {hasPassword && !sentTo ? (
        <PasswordField
          name="userPass"
          label={t('proof.password')}
          autoComplete="current-password"
        />
      ) : (
        <TextField name="code" label={t('proof.code')} {...ONE_TIME_CODE} />
      )}
      {sentTo && (
        <Notice tone="success" announce>
          {t('proof.sent', { contact: showContact(sentTo) })}
        </Notice>
      )}
      <FailureNotice failure={send.failure} />
      <div className="cluster">
        {email && (
          <Button variant="quiet" size="small" busy={send.busy} onClick={() => send.run({ email })}>
            {t('proof.mail')}
          </Button>
        )}
        {phone && (
          <Button variant="quiet" size="small" busy={send.busy} onClick={() => send.run({ phone })}>
            {t('proof.sms')}
          </Button>
        )}
      </div>
    </FormDialog>
  );
}
