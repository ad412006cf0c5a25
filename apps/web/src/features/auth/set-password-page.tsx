import { MIN_TOKEN_LENGTH } from '@veersetu/domain/accounts/limits';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { ask } from '../../api/send';
import { useCall } from '../../api/use-call';
import { PATHS } from '../../app/paths';
import { TIMINGS } from '../../app/timings';
import { useParam } from '../../app/use-param';
import { Form } from '../../forms/form';
import { NewPasswordFields } from '../../forms/new-password-fields';
import { SubmitButton } from '../../forms/submit-button';
import { TimedDialog } from '../../popups/timed-dialog';
import { usePopup } from '../../popups/use-popup';
import { EntrancePage } from './arch-card';
import { forgetMailed } from './mailed-note';
import { OtherWays } from './other-ways';
import { useLogin } from './use-login';

interface Values {
  userPass: string;
  crfUserPass: string;
}

export default function SetPasswordPage(): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  const token = useParam('token');
  const navigate = useNavigate();
  const popup = usePopup();
  const login = useLogin();
  const form = useForm<Values>();
  const [used, setUsed] = useState(false);
  const wellFormed = token.length >= MIN_TOKEN_LENGTH;
  const watching = !used && !form.formState.isSubmitting;
  const check = useCall('checkPasswordToken', wellFormed && !used ? { cookie: token } : undefined, {
    everyMs: watching ? TIMINGS.tokenCheck : undefined,
    lasting: true,
  });
  const username = check.data?.userName;

  async function submit(values: Values): Promise<void> {
    await ask('setPassword', { ...values, cookie: token, strict: true });
    setUsed(true);
    forgetMailed();
    // The password is set whatever happens now; at worst the member types it at the login.
    const next = username && (await login({ username, password: values.userPass }).catch(() => ''));
    popup({
      tone: 'success',
      title: t('common:done'),
      text: t(check.data?.hasPassword ? 'setPassword.done' : 'setPassword.first'),
      then: next || PATHS.login,
    });
  }

  return (
    <EntrancePage
      title={t('setPassword.title')}
      lead={username && t('setPassword.for', { userName: username })}
    >
      <Form form={form} onSubmit={submit}>
        {/* Lets a password manager save the pair. */}
        <input hidden readOnly autoComplete="username" value={username ?? ''} />
        <NewPasswordFields
          names={{ password: 'userPass', again: 'crfUserPass' }}
          labels={{ password: t('password'), again: t('setPassword.again') }}
          hint={t('setPassword.hint')}
        />
        <SubmitButton>{t('setPassword.submit')}</SubmitButton>
      </Form>
      <OtherWays ways={['signUp']} />
      {(!wellFormed || (watching && check.failure?.code === 'LINK_EXPIRED')) && (
        <TimedDialog
          tone="warning"
          title={t('linkExpired')}
          text={t('common:codes.LINK_EXPIRED')}
          ms={TIMINGS.errorPopup}
          onDone={() => void navigate(PATHS.login, { replace: true })}
          footer={<Link to={PATHS.resetRequest}>{t('setPassword.newLink')}</Link>}
        />
      )}
    </EntrancePage>
  );
}
