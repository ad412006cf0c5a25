import type { StaffMemberView } from '@veersetu/contracts/calls/staff';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Answer } from '../../api/call-types';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { TIMINGS } from '../../app/timings';
import { formatTime } from '../../i18n/format';
import { storedSession } from '../../session/session-storage';
import { ActionButton } from '../../ui/action-button';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { CopyButton } from '../../ui/copy-button';
import { DataTable, type Column } from '../../ui/data-table';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/section';
import { InviteDialog } from './invite-dialog';
import type { TabProps } from './tabs';
import { TakesRequests } from './takes-requests';

function StaffActions({ partner, member }: TabProps & { member: StaffMemberView }): ReactNode {
  const { t } = useTranslation('workspace');
  const { uid, name, role, confirmed } = member;
  const who = { partnerId: partner.partnerId, uid };
  const [isOwner, isMe] = [partner.standing === 'owner', uid === storedSession()?.uid];
  const otherRole = role === 'owner' ? 'staff' : 'owner';
  const parting = isMe ? 'leave' : 'remove';
  return (
    <div className="cluster">
      {!confirmed && (
        <ConfirmedButton
          variant="positive"
          label={t('staff.confirm')}
          question={t('staff.confirmTitle', { name })}
          text={t('staff.confirmText')}
          onConfirm={() => send('confirmStaff', who)}
        />
      )}
      {confirmed && isOwner && (
        <ConfirmedButton
          label={t(`staff.make.${otherRole}`)}
          question={t('staff.makeTitle', { name })}
          text={t('staff.makeText')}
          onConfirm={() => send('confirmStaff', { ...who, role: otherRole })}
        />
      )}
      {(isOwner || isMe) && (
        <ConfirmedButton
          label={t(`staff.${parting}`)}
          question={t(`staff.${parting}Title`, { name: isMe ? partner.name : name })}
          text={t(!isMe && role === 'owner' ? 'staff.removeOwnerText' : `staff.${parting}Text`)}
          onConfirm={() => send('removeStaff', who)}
        />
      )}
    </div>
  );
}

function Invitations({
  partner: { partnerId },
  invitations,
}: TabProps & Pick<Answer<'listStaff'>, 'invitations'>): ReactNode {
  const { t } = useTranslation('workspace');
  const link = location.origin + pathTo('workspace');
  return (
    <Section
      title={t('staff.invited')}
      action={<CopyButton text={link} label={t('staff.copy')} doneLabel={t('staff.copied')} />}
    >
      <p className="muted small">{t('staff.invitedText', { link })}</p>
      <ul className="stack-sm">
        {invitations.map(({ id, contact, expiresAt }) => (
          <li key={id} className="cluster spread">
            <span>
              <strong>{contact}</strong> {t('staff.until', { time: formatTime(expiresAt) })}
            </span>
            <ActionButton act={() => send('withdrawStaffInvitation', { partnerId, id })}>
              {t('staff.withdraw')}
            </ActionButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export default function StaffTab({ partner }: TabProps): ReactNode {
  const { t } = useTranslation('workspace');
  const { partnerId } = partner;
  const isOwner = partner.standing === 'owner';
  const query = useCall('listStaff', { partnerId }, { everyMs: TIMINGS.slowRefresh });
  const [inviting, setInviting] = useState(false);
  const columns: Column<StaffMemberView>[] = [
    {
      heading: t('staff.name'),
      cell: ({ name, contact }) => (
        <>
          {name}
          <p className="muted small">{contact}</p>
        </>
      ),
    },
    {
      heading: t('staff.role'),
      cell: ({ role, confirmed }) =>
        confirmed ? t(`roles.${role}`) : <Badge tone="warning">{t('staff.waiting')}</Badge>,
    },
    {
      heading: t('staff.actions'),
      cell: (member) => <StaffActions partner={partner} member={member} />,
    },
  ];
  return (
    <Section
      plain
      title={t('tabs.staff')}
      action={
        isOwner && (
          <Button size="small" icon={UserPlus} onClick={() => setInviting(true)}>
            {t('staff.invite')}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ items, invitations }) => (
          <>
            <DataTable
              caption={t('tabs.staff')}
              columns={columns}
              rows={items}
              rowKey={({ uid }) => uid}
            />
            {invitations.length > 0 && <Invitations partner={partner} invitations={invitations} />}
          </>
        )}
      </Loaded>
      {isOwner && <TakesRequests partner={partner} />}
      {inviting && <InviteDialog partnerId={partnerId} onClose={() => setInviting(false)} />}
    </Section>
  );
}
