import type { Proof } from '@veersetu/contracts/calls/privacy';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { CallError, asksForTotp } from '../../api/failure';
import { send, ask } from '../../api/send';
import { PhoneField, EmailField } from '../../forms/contact-fields';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { TotpField } from '../../forms/totp-field';
import { usePopup } from '../../popups/use-popup';
import { type Contact, sendCode, showContact } from '../../session/contact';
import { signIn } from '../../session/session';
import { usePrivacy } from '../../session/use-session';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { digitsOf, CodeField } from '../auth/code-field';
import { type ContactValues, contactOf } from '../auth/contact-field';
import { landingPath } from '../auth/landing';
import { ProofDialog } from '../privacy/proof-dialog';

interface Props {
  kind: 'phone' | 'email';
  suggested?: string;
  onClose: () => void;
}

interface Values extends ContactValues {
  contactCode: string;
  totp?: string;
}

/** Proves a contact with a code. An e-mail address that has an account joins the two. */
export function AddContactDialog({ kind, suggested, onClose }: Props): ReactNode {
  const { t } = useTranslation(['profile', 'auth', 'privacy', 'common']);
  const navigate = useNavigate();
  const popup = usePopup();
  const hasPassword = usePrivacy().data?.hasPassword ?? false;
  const form = useForm<Values>({ defaultValues: { [kind]: suggested } });
  const [contact, setContact] = useState<Contact>();
  const [joining, setJoining] = useState(false);
  const [askingTotp, setAskingTotp] = useState(false);
  const [askingProof, setAskingProof] = useState(false);

  async function add(to: Contact, proof?: Proof): Promise<void> {
    const { contactCode, totp } = form.getValues();
    const proofs = { ...proof, contactCode: digitsOf(contactCode) };
    if ('phone' in to) await send('provePhone', { ...to, ...proofs });
    else if (!joining) await send('addEmail', { ...to, ...proofs });
    else {
      const { session } = await ask('addEmail', { ...to, ...proofs, totp, join: true });
      if (session) signIn(session);
      void navigate(landingPath(true), { replace: true });
      popup({ tone: 'success', title: t('common:done'), text: t('contacts.joined') });
      return;
    }
    onClose();
    popup({ tone: 'success', title: t('common:done'), text: t(`contacts.${kind}.done`) });
  }

  async function submit(values: Values): Promise<void> {
    if (!contact) {
      await sendCode(contactOf(values));
      setContact(contactOf(values));
      return;
    }
    await add(contact).catch((error: unknown) => {
      const code = error instanceof CallError && error.failure.code;
      if (asksForTotp(error)) setAskingTotp(true);
      else if (code === 'EMAIL_TAKEN') setJoining(true);
      else if (code === 'PROOF_NEEDED') setAskingProof(true);
      else throw error;
    });
  }

  if (contact && askingProof) {
    return (
      <ProofDialog
        title={t('email.proofTitle')}
        submitLabel={t('privacy:factor.next')}
        hasPassword={hasPassword}
        onProof={(proof) =>
          add(contact, proof).catch((error: unknown) => {
            if (!asksForTotp(error)) throw error;
            setAskingTotp(true);
          })
        }
        onClose={() => setAskingProof(false)}
      >
        <p>{t('contacts.proofText', { contact: showContact(contact) })}</p>
      </ProofDialog>
    );
  }
  const confirmLabel = t(joining ? 'contacts.join' : 'contacts.confirm');
  return (
    <Dialog title={t(`contacts.${kind}.title`)} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        {contact ? (
          <CodeField name="contactCode" contact={contact} />
        ) : (
          <>
            <p>{t(`contacts.${kind}.text`)}</p>
            {kind === 'phone' ? (
              <PhoneField name="phone" label={t('auth:code.mobile')} />
            ) : (
              <EmailField name="email" />
            )}
          </>
        )}
        {joining && (
          <Notice tone="warning" announce>
            {t('contacts.joinText')}
          </Notice>
        )}
        {askingTotp && <TotpField autoFocus />}
        <div className="actions actions-fill">
          <Button variant="secondary" onClick={onClose}>
            {t('common:goBack')}
          </Button>
          <SubmitButton>{contact ? confirmLabel : t('auth:code.send')}</SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
