import { SIGN_IN_CODE } from '@veersetu/domain/accounts/limits';
import { parseMobile } from '@veersetu/domain/input/phone';
import { type ReactNode, useState, useRef, useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../api/use-action';
import { kept, keepFor, localStore } from '../../app/local-store';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { type Contact, sendCode, useSmsCodes } from '../../session/contact';
import { FailureNotice } from '../../ui/failure-notice';
import { Loading } from '../../ui/loading';
import { type CodeStepProps, CodeStep } from './code-step';
import { contactOf, type ContactValues, ContactField } from './contact-field';

/** A small phone often reloads the page while its messages or its mail app are open. */
const SENT_TO_KEY = 'codeSentTo';

interface Props extends CodeStepProps {
  /** A number that the page has asked for already. The code goes to it at once, if SMS can carry it. */
  phone?: string;
  /** A number that is only filled in. */
  suggestedPhone?: string;
}

/** The contact whose code is awaited, unless the page's own number has changed since. */
function awaitedContact(given: string | undefined): Contact | undefined {
  const sent = kept(SENT_TO_KEY) as { contact?: Contact; given?: string } | undefined;
  return !given || sent?.given === given ? sent?.contact : undefined;
}

/**
 * A mobile number or an e-mail address, then the code sent to it. It makes an account for a contact
 * that has none.
 */
export function CodeSignIn({ phone = '', suggestedPhone, onSignedIn, ...props }: Props): ReactNode {
  const { t } = useTranslation('auth');
  const given = parseMobile(phone);
  const sms = useSmsCodes();
  const form = useForm<ContactValues>({ defaultValues: { phone: given ?? suggestedPhone } });
  const [contact, setContact] = useState(() => awaitedContact(given));

  async function send(to: Contact): Promise<void> {
    await sendCode(to);
    keepFor(SENT_TO_KEY, { contact: to, given }, SIGN_IN_CODE.lifetime);
    setContact(to);
  }

  const atOnce = useAction(send);
  const hasSent = useRef(contact !== undefined);
  useEffect(() => {
    if (!given || !sms || hasSent.current) return;
    hasSent.current = true;
    atOnce.run({ phone: given });
  });

  const forget = (): void => localStore.remove(SENT_TO_KEY);
  if (contact) {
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
  if (atOnce.busy) return <Loading />;
  return (
    <Form form={form} onSubmit={(values) => send(contactOf(values))}>
      <FailureNotice failure={atOnce.failure} />
      <ContactField />
      <SubmitButton>{t('code.send')}</SubmitButton>
    </Form>
  );
}
