import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ask } from '../../api/send';
import { useAction } from '../../api/use-action';
import { pathTo } from '../../app/path-to';
import { formatTime } from '../../i18n/format';
import { usePrivacy, useAccount } from '../../session/use-session';
import { Button, ButtonLink } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { saveFile } from '../../ui/save-file';
import { Section } from '../../ui/section';
import { Devices } from './devices';
import { Erasure } from './erasure';
import { Password } from './password';
import { SecondFactor } from './second-factor';

async function download(): Promise<void> {
  const text = JSON.stringify(await ask('exportMyData', {}), null, 2);
  saveFile(new Blob([text], { type: 'application/json' }), 'veersetu-my-data.json');
}

export default function MyDataPage(): ReactNode {
  const { t } = useTranslation(['privacy', 'common']);
  const account = useAccount().data;
  const save = useAction(download);
  return (
    <Loaded query={usePrivacy()} page>
      {({ consentedAt, hasPassword, secondFactor }) => (
        <Page title={t('common:nav.myData')}>
          <div className="stack">
            {account?.suspended && (
              <Notice tone="warning" title={t('common:codes.ACCOUNT_SUSPENDED')}>
                <p>{t('suspended')}</p>
                <Link to={pathTo('contact')}>{t('notice.write')}</Link>
              </Notice>
            )}
            {account?.suspended === false && (
              <>
                {secondFactor && (
                  <SecondFactor on={secondFactor === 'on'} hasPassword={hasPassword} />
                )}
                <Devices />
                <Password hasPassword={hasPassword} />
              </>
            )}
            <Section title={t('export.title')}>
              <p>{t('export.text')}</p>
              {consentedAt && <p>{t('export.agreed', { time: formatTime(consentedAt) })}</p>}
              <FailureNotice failure={save.failure} />
              <div className="cluster">
                <Button
                  variant="secondary"
                  icon={Download}
                  busy={save.busy}
                  onClick={() => save.run()}
                >
                  {t('export.action')}
                </Button>
                <ButtonLink variant="quiet" to={pathTo('privacy')}>
                  {t('notice.title')}
                </ButtonLink>
              </div>
            </Section>
            <Erasure hasPassword={hasPassword} />
          </div>
        </Page>
      )}
    </Loaded>
  );
}
