import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { ActionButton } from '../../ui/action-button';

/** Whether a helpline may ring the members who allow that. */
export function MemberCalls({ partnerId }: { partnerId: string }): ReactNode {
  const { t } = useTranslation('console');
  const enabled = useCall('getMemberCalls', { partnerId }).data?.enabled;
  if (enabled === undefined) return null;
  return (
    <ActionButton act={() => send('setMemberCalls', { partnerId, enabled: !enabled })}>
      {t(enabled ? 'partners.stopMemberCalls' : 'partners.allowMemberCalls')}
    </ActionButton>
  );
}
