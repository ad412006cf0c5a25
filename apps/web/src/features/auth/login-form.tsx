import { useEffect, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { PATHS } from '../../app/paths';
import { TIMINGS } from '../../app/timings';
import { Form } from '../../forms/form';
import { PasswordField } from '../../forms/password-field';
import { SubmitButton } from '../../forms/submit-button';
import { useSignedIn } from '../../session/use-session';
import { ButtonLink } from '../../ui/button';
import { LoadingOverlay } from '../../ui/loading';
import { landingPath } from './landing';
import { MailedNote } from './mailed-note';
import { OtherWays } from './other-ways';
import { useLogin, type Credentials } from './use-login';
import { UsernameField } from './username-field';

export function LoginForm(): ReactNode {
  const { t } = useTranslation('auth');
  const navigate = useNavigate();
  const login = useLogin();
  const signedIn = useSignedIn();
  const form = useForm<Credentials>();
  const [landing, setLanding] = useState<string>();

  // A sign-in from another tab counts too.
  useEffect(() => {
    if (!signedIn) return undefined;
    const go = (): void => void navigate(landing ?? landingPath(true), { replace: true });
    const timer = setTimeout(go, TIMINGS.afterLogin);
    return () => clearTimeout(timer);
  }, [signedIn, landing, navigate]);

  return (
    <>
      <MailedNote />
      <Form form={form} onSubmit={(credentials) => login(credentials).then(setLanding)}>
        <UsernameField />
        <PasswordField name="userPass" label={t('password')} autoComplete="current-password" />
        <SubmitButton variant="dark" overlay={t('login.busy')}>
          {t('ways.login')}
        </SubmitButton>
      </Form>
      <OtherWays ways={['resetRequest', 'codeLogin']} />
      <hr />
      <ButtonLink variant="secondary" to={PATHS.signUp}>
        {t('ways.signUp')}
      </ButtonLink>
      {signedIn && <LoadingOverlay label={t('login.done')} />}
    </>
  );
}
