import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { PATHS } from '../../app/paths';
import { useParam } from '../../app/use-param';
import calm from '../../art/calm.svg';
import mail from '../../art/mail.svg';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Outcome } from '../../ui/outcome';

export default function UnsubscribePage(): ReactNode {
  const { t } = useTranslation('profile');
  const token = useParam('token');
  const [done, setDone] = useState(false);
  const stop = useAction(() => send('unsubscribe', { token }).then(() => setDone(true)));

  return done ? (
    <Outcome picture={calm} title={t('unsubscribe.done')} text={t('unsubscribe.doneText')}>
      <Link to={PATHS.donor}>{t('unsubscribe.turnOn')}</Link>
    </Outcome>
  ) : (
    <Outcome picture={mail} title={t('unsubscribe.title')} text={t('unsubscribe.text')}>
      <FailureNotice failure={stop.failure} />
      <Button size="large" busy={stop.busy} onClick={() => stop.run()}>
        {t('unsubscribe.stop')}
      </Button>
      <Link to={PATHS.donor}>{t('unsubscribe.pause')}</Link>
    </Outcome>
  );
}
