import { KeyRound, ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '../../api/send';
import { useAction } from '../../api/use-action';
import { useCall } from '../../api/use-call';
import { PATHS } from '../../app/paths';
import { Button, ButtonLink } from '../../ui/button';
import { Facts } from '../../ui/facts';
import { FailureNotice } from '../../ui/failure-notice';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';

export function SignInCard(): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const account = useCall('getMyAccount', {});
  const [sent, setSent] = useState(false);
  const change = useAction((userName: string) =>
    ask('requestPasswordReset', { userName }).then(() => setSent(true)),
  );
  return (
    <div className="card stack-sm">
      <h2 className="subheading">{t('signIn.title')}</h2>
      <Loaded query={account}>
        {({ userName }) => (
          <>
            <Facts items={[[t('signIn.username'), userName]]} />
            <Button
              variant="secondary"
              size="small"
              icon={KeyRound}
              busy={change.busy}
              onClick={() => change.run(userName)}
            >
              {t('signIn.change')}
            </Button>
          </>
        )}
      </Loaded>
      <ButtonLink variant="secondary" size="small" icon={ShieldCheck} to={PATHS.myData}>
        {t('common:nav.myData')}
      </ButtonLink>
      <FailureNotice failure={change.failure} />
      {sent && (
        <Notice tone="success" announce>
          {t('signIn.sent')}
        </Notice>
      )}
    </div>
  );
}
