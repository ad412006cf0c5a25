import { SEXES } from '@veersetu/domain/accounts/person';
import { parseDay } from '@veersetu/domain/input/date';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Answer } from '../../api/call-types';
import { useCall } from '../../api/use-call';
import { HASHES } from '../../app/timings';
import { useHash } from '../../app/use-hash';
import { useParam } from '../../app/use-param';
import brokenBridge from '../../art/broken-bridge.svg';
import { formatDay, groupSign } from '../../i18n/format';
import { IdentityCard } from '../../ui/identity-card';
import { Loaded } from '../../ui/loaded';
import { Outcome } from '../../ui/outcome';
import { Page } from '../../ui/page';

function DonorCard({
  found,
}: {
  found: Extract<Answer<'verifyDonor'>, { code: 'FOUND' }>;
}): ReactNode {
  const { t } = useTranslation(['certificate', 'common']);
  const { details, donatedOn, groupVerified } = found;
  const group = groupSign(details.BloodGroup);
  const birthDay = parseDay(details.UserDOB);
  const sex = SEXES.find((known) => known === details.UserSex);
  useHash(HASHES.verified);
  return (
    <Page title={t('verify.title')} lead={t('verify.genuine', { day: formatDay(donatedOn) })}>
      <IdentityCard
        seal={t('verify.seal')}
        photo={details.UserProfile}
        facts={[
          [t('verify.name'), details.UserName],
          [t('verify.birthDay'), birthDay ? formatDay(birthDay) : details.UserDOB],
          [t('verify.sex'), sex && t(`common:sexes.${sex}`)],
          [t('verify.age'), details.UserAge],
          [t('verify.donations'), details.UserDN],
          [
            t('verify.group'),
            groupVerified || !group ? group : t('verify.selfDeclared', { group }),
          ],
        ]}
      />
    </Page>
  );
}

export default function VerifyDonorPage(): ReactNode {
  const { t } = useTranslation('certificate');

  return (
    <Loaded query={useCall('verifyDonor', { vid: useParam('vid') })} page>
      {(reply) =>
        reply.code === 'FOUND' ? (
          <DonorCard found={reply} />
        ) : (
          <Outcome
            picture={brokenBridge}
            title={t(reply.revoked ? 'verify.revoked' : 'verify.failed')}
            text={t(reply.revoked ? 'verify.revokedText' : 'verify.failedText')}
          />
        )
      }
    </Loaded>
  );
}
