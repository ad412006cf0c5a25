import { USERNAME_LENGTH } from '@veersetu/domain/accounts/limits';
import { parseUsername } from '@veersetu/domain/input/account';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { refusal } from '../../api/failure';
import { ask } from '../../api/send';
import { useCall } from '../../api/use-call';
import { PATHS } from '../../app/paths';
import { EmailField } from '../../forms/contact-fields';
import { Form } from '../../forms/form';
import { BloodGroupField } from '../../forms/person-fields';
import { SubmitButton } from '../../forms/submit-button';
import { useSettled } from '../../forms/use-settled';
import { currentLanguage } from '../../i18n/i18n';
import { usePopup } from '../../popups/use-popup';
import { useSmsCodes } from '../../session/contact';
import { Badge } from '../../ui/badge';
import { EntrancePage } from './arch-card';
import { ConsentLine } from './consent-line';
import { rememberMailed } from './mailed-note';
import { OtherWays } from './other-ways';
import { UsernameField } from './username-field';

interface Values {
  userName: string;
  bloodGroup: string;
  email: string;
}

type Availability = 'free' | 'taken' | 'invalid' | 'unchecked';

/** `unchecked` means that the check failed. Signing up checks again, so it does not block. */
function useAvailability(typed: string): Availability | undefined {
  const userName = parseUsername(typed);
  const settled = useSettled(userName);
  const check = useCall('checkUsername', settled ? { userName: settled } : undefined);
  if (typed.trim().length < USERNAME_LENGTH.min) return undefined;
  if (!userName) return 'invalid';
  if (settled !== userName || check.fetching) return undefined;
  if (check.failure) return 'unchecked';
  return check.data && (check.data.code === 'USERNAME_FREE' ? 'free' : 'taken');
}

export default function SignUpPage(): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  const popup = usePopup();
  const sms = useSmsCodes();
  const form = useForm<Values>({ defaultValues: { userName: '' } });
  const availability = useAvailability(useWatch({ control: form.control, name: 'userName' }));

  async function submit(values: Values): Promise<void> {
    const reply = await ask('signUp', { ...values, language: currentLanguage(), consent: true });
    if (reply.code !== 'CREATED') throw refusal(reply);
    const email = reply.newVeer.veerEmail;
    rememberMailed(email);
    popup({
      tone: 'success',
      title: t('signUp.created'),
      text: t('signUp.mailed', { email }),
      then: PATHS.login,
    });
  }

  return (
    <EntrancePage title={t('common:becomeDonor')} lead={t('signUp.lead')}>
      {sms && <Link to={PATHS.join}>{t('signUp.noEmail')}</Link>}
      <Form
        form={form}
        onSubmit={submit}
        codeFields={{ USERNAME_TAKEN: 'userName', EMAIL_TAKEN: 'email' }}
      >
        <UsernameField hint={t('signUp.usernameHint')}>
          <p role="status">
            {availability && availability !== 'unchecked' && (
              <Badge tone={availability === 'free' ? 'success' : 'danger'}>
                {t(`signUp.${availability}`)}
              </Badge>
            )}
          </p>
        </UsernameField>
        <BloodGroupField name="bloodGroup" whenEmpty={t('signUp.chooseGroup')} />
        <EmailField name="email" hint={t('signUp.emailHint')} />
        <ConsentLine />
        <SubmitButton disabled={availability !== 'free' && availability !== 'unchecked'}>
          {t('ways.signUp')}
        </SubmitButton>
      </Form>
      <OtherWays ways={['recoverUsername', 'login']} />
    </EntrancePage>
  );
}
