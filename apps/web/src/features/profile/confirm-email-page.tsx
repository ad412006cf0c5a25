import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { pathTo } from '../../app/path-to';
import { useParam } from '../../app/use-param';
import mail from '../../art/mail.svg';
import thanks from '../../art/thanks.svg';
import { Button, ButtonLink } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Outcome } from '../../ui/outcome';

/** It waits for a tap, because mail scanners open every link. */
export default function ConfirmEmailPage(): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const token = useParam('token');
  const [email, setEmail] = useState<string>();
  const confirm = useAction(async () => setEmail((await send('confirmEmail', { token })).email));

  return email ? (
    <Outcome picture={thanks} title={t('email.done')} text={t('email.doneText', { email })}>
      <ButtonLink to={pathTo('login')}>{t('common:goHome')}</ButtonLink>
    </Outcome>
  ) : (
    <Outcome picture={mail} title={t('email.title')} text={t('email.text')}>
      <FailureNotice failure={confirm.failure} />
      <Button size="large" busy={confirm.busy} onClick={() => confirm.run()}>
        {t('email.confirm')}
      </Button>
    </Outcome>
  );
}
