import { KeyRound, Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ask, send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../forms/form-dialog';
import { NewPasswordFields } from '../../forms/new-password-fields';
import { PasswordField } from '../../forms/password-field';
import { addEmailPath } from '../../session/earlier-account';
import { useAccount } from '../../session/use-session';
import { Button, ButtonLink } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';

interface Values {
  userPass: string;
  newPass: string;
  again: string;
}

function ChangeDialog(props: { onChanged: () => void; onClose: () => void }): ReactNode {
  const { t } = useTranslation('privacy');
  const form = useForm<Values>();
  const account = useAccount();
  return (
    <FormDialog
      title={t('password.change')}
      submitLabel={t('password.save')}
      form={form}
      onSubmit={({ userPass, newPass }) =>
        send('changePassword', { userPass, newPass }).then(props.onChanged)
      }
      onClose={props.onClose}
    >
      {/* Lets a password manager update the right entry. */}
      <input hidden readOnly autoComplete="username" value={account.data?.userName ?? ''} />
      <PasswordField
        name="userPass"
        label={t('password.current')}
        autoComplete="current-password"
      />
      <NewPasswordFields
        names={{ password: 'newPass', again: 'again' }}
        labels={{ password: t('password.new'), again: t('password.again') }}
        hint={t('password.hint')}
      />
    </FormDialog>
  );
}

export function Password({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const { t } = useTranslation('privacy');
  const account = useAccount().data;
  const [changing, setChanging] = useState(false);
  const [outcome, setOutcome] = useState<'changed' | 'mailed'>();
  const mail = useAction(async () => {
    const { userName } = await ask('getMyAccount', {});
    await ask('requestPasswordReset', { userName });
    setOutcome('mailed');
  });

  if (account && !account.email) {
    return (
      <Section title={t('password.title')}>
        <p>{t('password.needsEmail')}</p>
        <div className="cluster">
          <ButtonLink variant="secondary" icon={Mail} to={addEmailPath()}>
            {t('password.addEmail')}
          </ButtonLink>
        </div>
      </Section>
    );
  }
  return (
    <Section title={t('password.title')}>
      <p>{t(hasPassword ? 'password.text' : 'password.none')}</p>
      {outcome && (
        <Notice tone="success" announce>
          {t(`password.${outcome}`)}
        </Notice>
      )}
      <FailureNotice failure={mail.failure} />
      <div className="cluster">
        {hasPassword && (
          <Button variant="secondary" icon={KeyRound} onClick={() => setChanging(true)}>
            {t('password.change')}
          </Button>
        )}
        <Button
          variant={hasPassword ? 'quiet' : 'secondary'}
          icon={Mail}
          busy={mail.busy}
          onClick={() => mail.run()}
        >
          {t(hasPassword ? 'password.forgotten' : 'password.mail')}
        </Button>
      </div>
      {changing && (
        <ChangeDialog onChanged={() => setOutcome('changed')} onClose={() => setChanging(false)} />
      )}
    </Section>
  );
}
