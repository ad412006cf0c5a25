import { SIGN_IN_CODE } from '@veersetu/domain/accounts/limits';
import { tidyCode } from '@veersetu/domain/input/text';
import { MINUTE } from '@veersetu/domain/time/durations';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { asksForTotp } from '../../api/failure';
import { ask } from '../../api/send';
import { useAction } from '../../api/use-action';
import { keepFor, kept, localStore } from '../../app/local-store';
import { EmailField } from '../../forms/contact-fields';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { TextField } from '../../forms/text-field';
import { ONE_TIME_CODE } from '../../forms/text-input';
import { TotpField } from '../../forms/totp-field';
import { currentLanguage } from '../../i18n/i18n';
import { signIn } from '../../session/session';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';

/** A small phone often reloads the page while its mail app is open. */
const SENT_TO_KEY = 'codeSentTo';

interface Props {
  submitLabel: string;
  /** For the account that this makes, if it makes one. */
  bloodGroup?: string;
  onSignedIn: (profileComplete: boolean) => void;
}

interface Codes {
  code: string;
  totp?: string;
}

async function mailCode(email: string): Promise<void> {
  await ask('requestSignInCode', { email, language: currentLanguage() });
  keepFor(SENT_TO_KEY, email, SIGN_IN_CODE.lifetime);
}

function AddressStep({ onSent }: { onSent: (email: string) => void }): ReactNode {
  const { t } = useTranslation('auth');
  const form = useForm<{ email: string }>();
  return (
    <Form form={form} onSubmit={({ email }) => mailCode(email).then(() => onSent(email))}>
      <EmailField name="email" />
      <SubmitButton>{t('code.send')}</SubmitButton>
    </Form>
  );
}

function CodeStep(props: Props & { email: string; onBack: () => void }): ReactNode {
  const { email, bloodGroup, submitLabel, onSignedIn, onBack } = props;
  const { t } = useTranslation('auth');
  const form = useForm<Codes>();
  const [askingTotp, setAskingTotp] = useState(false);
  const [resent, setResent] = useState(false);
  const resend = useAction(() => mailCode(email).then(() => setResent(true)));

  async function submit({ code, totp }: Codes): Promise<void> {
    const digits = tidyCode(code).replace(/\D/g, '');
    const given = { email, code: digits || code, totp, bloodGroup };
    const session = await ask('signInWithCode', given).catch((error: unknown) => {
      if (!asksForTotp(error)) throw error;
      setAskingTotp(true);
    });
    if (!session) return;
    localStore.remove(SENT_TO_KEY);
    signIn(session);
    onSignedIn(session.profileComplete);
  }

  return (
    <Form form={form} onSubmit={submit}>
      <Notice tone="success" announce key={String(resent)}>
        {t(resent ? 'code.resent' : 'code.sent', { email })}
      </Notice>
      <TextField
        name="code"
        label={t('code.label', { digits: SIGN_IN_CODE.digits })}
        hint={t('code.hint', { minutes: SIGN_IN_CODE.lifetime / MINUTE })}
        {...ONE_TIME_CODE}
        autoFocus
      />
      {askingTotp && <TotpField autoFocus />}
      <SubmitButton>{submitLabel}</SubmitButton>
      <FailureNotice failure={resend.failure} />
      <div className="cluster spread">
        <Button variant="quiet" size="small" busy={resend.busy} onClick={() => resend.run()}>
          {t('code.resend')}
        </Button>
        <Button variant="quiet" size="small" onClick={onBack}>
          {t('code.otherAddress')}
        </Button>
      </div>
    </Form>
  );
}

/** An address, then the code mailed to it. It makes an account for an address that has none. */
export function CodeSignIn(props: Props): ReactNode {
  const [email, setEmail] = useState(() => kept(SENT_TO_KEY));
  if (typeof email !== 'string') return <AddressStep onSent={setEmail} />;

  function back(): void {
    localStore.remove(SENT_TO_KEY);
    setEmail(undefined);
  }
  return <CodeStep {...props} email={email} onBack={back} />;
}
