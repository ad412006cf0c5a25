import { Smartphone } from 'lucide-react';
import { useEffect, useState, type ReactNode, type SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { asksForTotp } from '../../api/failure';
import { useAction } from '../../api/use-action';
import { PATHS } from '../../app/paths';
import { TIMINGS } from '../../app/timings';
import type { Field } from '../../forms/field';
import { ONE_TIME_CODE, TextInput, VERBATIM } from '../../forms/text-input';
import { focusField, usePlainField } from '../../forms/use-plain-field';
import { useSmsCodes } from '../../session/contact';
import { useSignedIn } from '../../session/use-session';
import { Button, ButtonLink } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { LoadingOverlay } from '../../ui/loading';
import { landingPath } from './landing';
import { MailedNote } from './mailed-note';
import { OtherWays } from './other-ways';
import { useLogin } from './use-login';

export function LoginForm(): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  const navigate = useNavigate();
  const login = useLogin();
  const sms = useSmsCodes();
  const signedIn = useSignedIn();
  const username = usePlainField(t('username'), '', t('orEmail'));
  const password = usePlainField(t('password'), '');
  const [tried, setTried] = useState(false);
  const [landing, setLanding] = useState<string>();
  const [askingTotp, setAskingTotp] = useState(false);
  const totp = usePlainField(t('common:authenticatorCode'), '');
  const attempt = useAction(() =>
    login({ username: username.value, password: password.value, totp: totp.value }).then(
      setLanding,
      (error: unknown) => {
        if (!asksForTotp(error)) throw error;
        setAskingTotp(true);
      },
    ),
  );

  const isWrongTotp = attempt.failure?.fieldCodes?.totp !== undefined;

  // A sign-in from another tab counts too.
  useEffect(() => {
    if (!signedIn) return undefined;
    const go = (): void => void navigate(landing ?? landingPath(true), { replace: true });
    const timer = setTimeout(go, TIMINGS.afterLogin);
    return () => clearTimeout(timer);
  }, [signedIn, landing, navigate]);

  const required = (field: Field<string>): Field<string> =>
    tried && !field.value ? { ...field, error: t('common:form.fillIn') } : field;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(true);
    const empty = [username, password].find(({ value }) => !value);
    if (empty) focusField(empty);
    else attempt.run();
  }

  return (
    <>
      <MailedNote />
      {sms && (
        <ButtonLink variant="dark" icon={Smartphone} to={PATHS.codeLogin}>
          {t('ways.mobile')}
        </ButtonLink>
      )}
      <form className="form" noValidate onSubmit={submit}>
        <TextInput
          field={required(username)}
          name="userName"
          autoComplete="username"
          {...VERBATIM}
        />
        <TextInput
          field={required(password)}
          name="userPass"
          type="password"
          autoComplete="current-password"
          {...VERBATIM}
        />
        {askingTotp && (
          <TextInput
            field={isWrongTotp ? { ...totp, error: t('common:reasons.totp') } : totp}
            name="totp"
            autoFocus
            {...ONE_TIME_CODE}
          />
        )}
        <FailureNotice failure={isWrongTotp ? undefined : attempt.failure} />
        <Button type="submit" variant={sms ? 'secondary' : 'dark'} busy={attempt.busy}>
          {t('ways.login')}
        </Button>
      </form>
      {attempt.failure?.code === 'TOO_FAST' && !askingTotp && <p>{t('login.noNeedToWait')}</p>}
      <OtherWays ways={['resetRequest', 'codeLogin']} />
      <hr />
      <ButtonLink variant="secondary" to={PATHS.signUp}>
        {t('ways.signUp')}
      </ButtonLink>
      {(attempt.busy || signedIn) && (
        <LoadingOverlay label={t(signedIn ? 'login.done' : 'login.busy')} />
      )}
    </>
  );
}
