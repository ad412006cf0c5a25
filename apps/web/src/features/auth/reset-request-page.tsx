import { RESET_LINK_LIFETIME } from '@veersetu/domain/accounts/limits';
import { MINUTE } from '@veersetu/domain/time/durations';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ask } from '../../api/send';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { EntrancePage } from './arch-card';
import { MailSent } from './mail-sent';
import { OtherWays } from './other-ways';
import { UsernameField } from './username-field';

export default function ResetRequestPage(): ReactNode {
  const { t } = useTranslation('auth');
  const form = useForm<{ userName: string }>();
  const [sent, setSent] = useState(false);

  if (sent) return <MailSent text={t('reset.sent', { minutes: RESET_LINK_LIFETIME / MINUTE })} />;
  return (
    <EntrancePage title={t('reset.title')} lead={t('reset.lead')}>
      <Form
        form={form}
        onSubmit={(values) => ask('requestPasswordReset', values).then(() => setSent(true))}
      >
        <UsernameField hint={t('orEmail')} />
        <SubmitButton>{t('reset.submit')}</SubmitButton>
      </Form>
      <OtherWays ways={['recoverUsername', 'codeLogin']} />
      <OtherWays ways={['login', 'signUp']} />
    </EntrancePage>
  );
}
