import { SIGN_IN_CODE } from '@veersetu/domain/accounts/limits';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { kept, keepFor, localStore } from '../../app/local-store';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { type Contact, sendCode } from '../../session/contact';
import { type CodeStepProps, CodeStep } from './code-step';
import { contactOf, type ContactValues, ContactField } from './contact-field';

/** A small phone often reloads the page while its messages or its mail app are open. */
const SENT_TO_KEY = 'codeSentTo';

function awaitedContact(): Contact | undefined {
  const contact = kept(SENT_TO_KEY);
  return contact && typeof contact === 'object' ? contactOf(contact) : undefined;
}

function ContactStep({ onSent }: { onSent: (contact: Contact) => void }): ReactNode {
  const { t } = useTranslation('auth');
  const form = useForm<ContactValues>();
  async function submit(values: ContactValues): Promise<void> {
    const contact = contactOf(values);
    await sendCode(contact);
    keepFor(SENT_TO_KEY, contact, SIGN_IN_CODE.lifetime);
    onSent(contact);
  }
  return (
    <Form form={form} onSubmit={submit}>
      <ContactField />
      <SubmitButton>{t('code.send')}</SubmitButton>
    </Form>
  );
}

/**
 * A mobile number or an e-mail address, then the code sent to it. It makes an account for a contact
 * that has none. A form that asks for the contact itself uses `ContactField`, `sendCode` and `CodeStep`.
 */
export function CodeSignIn({ onSignedIn, ...props }: CodeStepProps): ReactNode {
  const [contact, setContact] = useState(awaitedContact);
  if (!contact) return <ContactStep onSent={setContact} />;
  const forget = (): void => localStore.remove(SENT_TO_KEY);
  return (
    <CodeStep
      {...props}
      contact={contact}
      onSignedIn={(...signedIn) => {
        forget();
        onSignedIn(...signedIn);
      }}
      onBack={() => {
        forget();
        setContact(undefined);
      }}
    />
  );
}
