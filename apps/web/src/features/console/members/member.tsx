import type { MemberView } from '@veersetu/contracts/calls/console-members';
import { dayOf } from '@veersetu/domain/time/days';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { useCall } from '../../../api/use-call';
import { formatDay, formatTime } from '../../../i18n/format';
import { storedSession } from '../../../session/session-storage';
import { Badge } from '../../../ui/badge';
import { ButtonLink } from '../../../ui/button';
import { ConfirmedButton } from '../../../ui/confirmed-button';
import { EmptyState } from '../../../ui/empty-state';
import { Facts } from '../../../ui/facts';
import { Loaded } from '../../../ui/loaded';
import { Section } from '../../../ui/section';
import { ActionButton } from '../../../ui/action-button';
import { Donations } from '../donations';
import { Requests } from '../requests/requests';
import { toTab } from '../tabs';
import { GroupVerification } from './group-verification';
import { MemberDeferrals } from './member-deferrals';

export function MemberBadges({
  member: { uid, role, suspended },
}: {
  member: MemberView;
}): ReactNode {
  const { t } = useTranslation('console');
  const held = useCall('listHeldMembers', {}).data?.uids.includes(uid);
  return (
    <span className="cluster tags">
      {held && !suspended ? (
        <Badge tone="warning">{t('members.held')}</Badge>
      ) : (
        <Badge tone={suspended ? 'danger' : 'success'}>
          {t(suspended ? 'suspended' : 'active')}
        </Badge>
      )}
      {role === 'ADMIN' && <Badge>{t('members.administrator')}</Badge>}
    </span>
  );
}

function Account({ member }: { member: MemberView }): ReactNode {
  const { t } = useTranslation(['console', 'common']);
  const { uid, userName, suspended } = member;
  const name = member.name ?? userName;
  const gapEndsAt = useCall('getMemberRecord', { uid }).data?.gapEndsAt;
  return (
    <Section title={name} action={<MemberBadges member={member} />}>
      <Facts
        items={[
          [t('members.userName'), userName],
          [t('common:fields.email'), member.email],
          [t('members.phone'), member.phoneEnd && t('members.phoneEnd', member)],
          [t('common:fields.city'), member.city],
          [t('members.joined'), formatDay(dayOf(new Date(member.joinedAt)))],
          [t('members.nextRequest'), gapEndsAt && formatTime(gapEndsAt)],
        ]}
      />
      <div className="cluster">
        {gapEndsAt && (
          <ActionButton act={() => send('waiveGap', { uid })}>{t('members.waive')}</ActionButton>
        )}
        {suspended && (
          <ActionButton act={() => send('setSuspension', { uid, suspended: false })}>
            {t('restore')}
          </ActionButton>
        )}
        {!suspended && uid !== storedSession()?.uid && (
          <ConfirmedButton
            label={t('suspend')}
            question={t('suspendQuestion', { name })}
            text={t('members.suspendText')}
            onConfirm={() => send('setSuspension', { uid, suspended: true })}
          />
        )}
        <ButtonLink to={toTab('audit', { q: userName })} variant="quiet" size="small">
          {t('members.history')}
        </ButtonLink>
      </div>
    </Section>
  );
}

export function Member({ uid }: { uid: string }): ReactNode {
  // The link that leads here may be far down a list, and the page itself does not change.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  const { t } = useTranslation('console');
  const query = useCall('getMember', { uid });

  if (query.failure?.code === 'NOT_FOUND')
    return <EmptyState title={t('erased')} text={t('erasedText')} />;
  return (
    <Loaded query={query}>
      {(member) => (
        <>
          <Account member={member} />
          <GroupVerification member={member} />
          <MemberDeferrals uid={uid} />
          <Requests requester={uid} />
          <Donations donor={uid} />
        </>
      )}
    </Loaded>
  );
}
