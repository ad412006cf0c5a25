import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ask } from '../../api/send';
import { EmailField } from '../../forms/contact-fields';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { EntrancePage } from './arch-card';
import { MailSent } from './mail-sent';
import { OtherWays } from './other-ways';

export default function RecoverUsernamePage(): ReactNode {
  const { t } = useTranslation('auth');
  const form = useForm<{ userEmail: string }>();
  const [sent, setSent] = useState(false);

  if (sent) return <MailSent text={t('recover.sent')} />;
  return (
    <EntrancePage title={t('recover.title')} lead={t('recover.lead')}>
      <Form
        form={form}
        onSubmit={(values) => ask('recoverUsername', values).then(() => setSent(true))}
      >
        <EmailField name="userEmail" />
        <SubmitButton>{t('recover.submit')}</SubmitButton>
      </Form>
      <OtherWays ways={['login', 'signUp']} />
    </EntrancePage>
  );
}
