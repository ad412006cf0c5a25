import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '../../api/send';
import { useAction } from '../../api/use-action';
import { PATHS } from '../../app/paths';
import { usePrivacy, useAccount } from '../../session/use-session';
import { Button, ButtonLink } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';

/** For a member who has not agreed to today's notice. It is on no urgent page. */
export function PrivacyPrompt(): ReactNode {
  const { t } = useTranslation();
  const { data, retry } = usePrivacy();
  const agree = useAction(() => ask('giveConsent', {}).then(retry));
  const suspended = useAccount().data?.suspended;
  if (!data || suspended || (data.consentedAt && data.secondFactor !== 'needed')) return null;

  return (
    <div className="no-print">
      {data.consentedAt ? (
        <Notice tone="warning" title={t('prompt.factorTitle')}>
          <div className="cluster">
            <ButtonLink size="small" variant="secondary" to={PATHS.myData}>
              {t('nav.myData')}
            </ButtonLink>
          </div>
        </Notice>
      ) : (
        <Notice title={t('prompt.title')}>
          <p>{t('prompt.text')}</p>
          <FailureNotice failure={agree.failure} />
          <div className="cluster">
            <Button size="small" variant="dark" busy={agree.busy} onClick={() => agree.run()}>
              {t('prompt.agree')}
            </Button>
            <ButtonLink size="small" variant="secondary" to={PATHS.privacy}>
              {t('prompt.read')}
            </ButtonLink>
          </div>
        </Notice>
      )}
    </div>
  );
}
