import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { HASHES } from '../../app/timings';
import { useHash } from '../../app/use-hash';
import { useParam } from '../../app/use-param';
import { formatDay } from '../../i18n/format';
import { IdentityCard } from '../../ui/identity-card';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';

export default function VerifyOrganizationPage(): ReactNode {
  const { t } = useTranslation('applications');

  const query = useCall('verifyOrganization', { vid: useParam('vid') });
  useHash(HASHES.verified, query.data?.code === 'FOUND');
  return (
    <Loaded query={query} page>
      {(reply) => (
        <Page title={t('verify.title')}>
          {reply.code === 'FOUND' ? (
            <IdentityCard
              seal={t('verify.seal')}
              photo={reply.details.UserProfile}
              facts={[
                [t('verify.registeredBy'), reply.details.UserName],
                [t('verify.registration'), reply.details.OrgSAN],
                [t('facts.organization'), reply.details.OrgName],
                [t('facts.registeredOn'), formatDay(reply.details.OrgRegDate)],
                [t('facts.type'), t(`types.${reply.details.OrgType}`)],
                [t('verify.email'), reply.details.OrgEmail],
              ]}
            />
          ) : (
            <Notice tone="warning">{t(`codes.${reply.code}`)}</Notice>
          )}
        </Page>
      )}
    </Loaded>
  );
}
