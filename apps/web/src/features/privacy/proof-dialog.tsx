import type { Proof } from '@veersetu/contracts/calls/privacy';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ask } from '../../api/send';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../forms/form-dialog';
import { PasswordField } from '../../forms/password-field';
import { TextField } from '../../forms/text-field';
import { ONE_TIME_CODE } from '../../forms/text-input';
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

/** Asks for the password, or for a mailed code in its place. */
export function ProofDialog({ hasPassword, onProof, children, ...dialog }: Props): ReactNode {
  const { t } = useTranslation('privacy');
  const form = useForm<Proof>({ shouldUnregister: true });
  const [sentTo, setSentTo] = useState<string>();
  const mail = useAction(async () => {
    const { email, language } = await ask('getMyAccount', {});
    await ask('requestSignInCode', { email, language });
    setSentTo(email);
  });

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
          {t('proof.sent', { email: sentTo })}
        </Notice>
      )}
      <FailureNotice failure={mail.failure} />
      <Button variant="quiet" size="small" busy={mail.busy} onClick={() => mail.run()}>
        {t('proof.mail')}
      </Button>
    </FormDialog>
  );
}
