import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PATHS } from '../../app/paths';
import mail from '../../art/mail.svg';
import { ButtonLink } from '../../ui/button';
import { Outcome } from '../../ui/outcome';

export function MailSent({ text }: { text: string }): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <Outcome picture={mail} title={t('checkMail')} text={text}>
      <p className="muted small">{t('checkSpam')}</p>
      <ButtonLink variant="secondary" to={PATHS.login}>
        {t('ways.login')}
      </ButtonLink>
    </Outcome>
  );
}
