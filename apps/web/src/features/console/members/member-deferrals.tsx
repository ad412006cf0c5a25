import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { useCall } from '../../../api/use-call';
import { Section } from '../../../ui/section';
import { DeferralRow } from '../../counter/deferral-row';

export function MemberDeferrals({ uid }: { uid: string }): ReactNode {
  const { t } = useTranslation('console');
  const deferrals = useCall('listMemberDeferrals', { uid }).data?.items ?? [];
  if (deferrals.length === 0) return null;
  return (
    <Section title={t('members.deferrals')}>
      <ul className="rows">
        {deferrals.map(({ id, centreName, until }) => (
          <DeferralRow
            key={id}
            title={centreName}
            until={until}
            lift={() => send('liftDeferral', { id })}
          />
        ))}
      </ul>
    </Section>
  );
}
