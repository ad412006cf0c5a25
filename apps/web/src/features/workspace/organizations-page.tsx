import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { send } from '../../api/send';
import { pathTo } from '../../app/path-to';
import { storedSession } from '../../session/session-storage';
import { ActionButton } from '../../ui/action-button';
import { ButtonLink } from '../../ui/button';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { EmptyState } from '../../ui/empty-state';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import type { TabProps } from './tabs';
import { useMyPartners, worksFor } from './use-my-partners';

function Organization({ partner }: TabProps): ReactNode {
  const { t } = useTranslation('workspace');
  const { partnerId, name, standing, active } = partner;
  const uid = storedSession()?.uid ?? '';
  return (
    <li className="card stack-sm">
      <h2 className="subheading">{name}</h2>
      <p className="muted">{t(`standings.${active ? standing : 'suspended'}`)}</p>
      <div className="cluster">
        {worksFor(partner) && (
          <ButtonLink to={pathTo('partner', { partnerId })}>{t('open')}</ButtonLink>
        )}
        {standing === 'invited' && (
          <>
            <ActionButton
              variant="positive"
              act={() => send('acceptStaffInvitation', { partnerId })}
            >
              {t('accept')}
            </ActionButton>
            <ActionButton act={() => send('declineStaffInvitation', { partnerId })}>
              {t('decline')}
            </ActionButton>
          </>
        )}
        {!worksFor(partner) && standing !== 'invited' && (
          <ConfirmedButton
            label={t('staff.leave')}
            question={t('staff.leaveTitle', { name })}
            text={t('staff.leaveText')}
            onConfirm={() => send('removeStaff', { partnerId, uid })}
          />
        )}
      </div>
    </li>
  );
}

/** The member's organizations and invitations. With just one to work for, it opens that. */
export default function OrganizationsPage(): ReactNode {
  const { t } = useTranslation('workspace');
  return (
    <Loaded page query={useMyPartners()}>
      {({ items }) => {
        const only = items.length === 1 && items.find(worksFor);
        if (only) return <Navigate to={pathTo('partner', { partnerId: only.partnerId })} replace />;
        return (
          <Page title={t('mine')}>
            {items.length === 0 ? (
              <EmptyState title={t('none')} text={t('noneText')}>
                <ButtonLink to={pathTo('registerOrganization')} variant="secondary">
                  {t('register')}
                </ButtonLink>
              </EmptyState>
            ) : (
              <ul className="stack">
                {items.map((partner) => (
                  <Organization key={partner.partnerId} partner={partner} />
                ))}
              </ul>
            )}
          </Page>
        );
      }}
    </Loaded>
  );
}
