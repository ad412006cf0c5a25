import { formatPhone } from '@veersetu/domain/input/phone';
import { KeyRound, Mail, ShieldCheck, Smartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { ask, send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { PATHS } from '../../app/paths';
import { useSmsCodes } from '../../session/contact';
import { ADD_EMAIL } from '../../session/earlier-account';
import { usePrivacy, useAccount } from '../../session/use-session';
import { Button, ButtonLink } from '../../ui/button';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { Facts } from '../../ui/facts';
import { FailureNotice } from '../../ui/failure-notice';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { AddContactDialog } from './add-contact-dialog';

const SMALL = { variant: 'secondary', size: 'small' } as const;

function PasswordLink({ username }: { username: string }): ReactNode {
  const { t } = useTranslation('profile');
  const hasPassword = usePrivacy().data?.hasPassword ?? true;
  const [sent, setSent] = useState(false);
  const mail = useAction(() =>
    ask('requestPasswordReset', { userName: username }).then(() => setSent(true)),
  );
  return (
    <>
      <Button {...SMALL} icon={KeyRound} busy={mail.busy} onClick={() => mail.run()}>
        {t(hasPassword ? 'signIn.change' : 'signIn.set')}
      </Button>
      <FailureNotice failure={mail.failure} />
      {sent && (
        <Notice tone="success" announce>
          {t('signIn.sent')}
        </Notice>
      )}
    </>
  );
}

export function SignInCard({ typedPhone }: { typedPhone?: string }): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const sms = useSmsCodes();
  const [search, setSearch] = useSearchParams();
  const [provingPhone, setProvingPhone] = useState(false);
  return (
    <div className="card stack-sm">
      <h2 className="subheading">{t('signIn.title')}</h2>
      <Loaded query={useAccount()}>
        {({ userName: username, email, phone }) => (
          <>
            <Facts
              items={[
                [t('signIn.username'), email && username],
                [t('signIn.phone'), phone && formatPhone(phone)],
              ]}
            />
            {email ? (
              <PasswordLink username={username} />
            ) : (
              <Button {...SMALL} icon={Mail} onClick={() => setSearch(ADD_EMAIL)}>
                {t('contacts.email.title')}
              </Button>
            )}
            {sms && (
              <Button {...SMALL} icon={Smartphone} onClick={() => setProvingPhone(true)}>
                {t(phone ? 'contacts.otherPhone' : 'contacts.phone.title')}
              </Button>
            )}
            {email && phone && (
              <ConfirmedButton
                variant="quiet"
                label={t('contacts.remove')}
                question={t('contacts.removeQuestion')}
                text={t('contacts.removeText')}
                onConfirm={() => send('removePhone', {})}
              />
            )}
            {provingPhone && (
              <AddContactDialog
                kind="phone"
                suggested={phone ? undefined : typedPhone}
                onClose={() => setProvingPhone(false)}
              />
            )}
            {!email && search.has(ADD_EMAIL) && (
              <AddContactDialog kind="email" onClose={() => setSearch({}, { replace: true })} />
            )}
          </>
        )}
      </Loaded>
      <ButtonLink {...SMALL} icon={ShieldCheck} to={PATHS.myData}>
        {t('common:nav.myData')}
      </ButtonLink>
    </div>
  );
}
