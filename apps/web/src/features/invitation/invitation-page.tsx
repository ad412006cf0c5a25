import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Answer } from '../../api/call-types';
import { ask } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { PATHS } from '../../app/paths';
import { useParam } from '../../app/use-param';
import brokenBridge from '../../art/broken-bridge.svg';
import calm from '../../art/calm.svg';
import thanks from '../../art/thanks.svg';
import { draftKey, dropDraft } from '../../drafts/draft-store';
import { dropSession } from '../../session/session';
import { useSignedIn } from '../../session/use-session';
import { Button, ButtonLink } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Loaded } from '../../ui/loaded';
import { Outcome } from '../../ui/outcome';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';
import { CodeSignIn } from '../auth/code-sign-in';
import { ConsentForm } from './consent-form';
import { WhoseInvitation } from './whose-invitation';

type Answered = 'joined' | 'declined' | 'claimed';

function Invitation({ onAnswer }: { onAnswer: (answer: Answered) => void }): ReactNode {
  const { t } = useTranslation('invitation');
  const token = useParam('token');
  const signedIn = useSignedIn();
  const [declining, setDeclining] = useState(false);
  // Someone who signs in on this page does so for this invitation.
  const [isMine, setIsMine] = useState(!signedIn);
  const invitation = useCall('getInvitation', { token });

  async function decline(): Promise<void> {
    const ownsAccount = signedIn && isMine && invitation.data?.needsSignIn;
    if (ownsAccount) {
      const { accountErased } = await ask('declineInvitationAsMember', { token });
      onAnswer('declined');
      if (accountErased) dropSession();
    } else {
      await ask('declineInvitation', { token });
      onAnswer('declined');
    }
    dropDraft(draftKey('invitation', token));
  }

  const form = (invited: Answer<'getInvitation'>): ReactNode => (
    <ConsentForm token={token} invited={invited} onJoined={() => onAnswer('joined')} />
  );

  if (invitation.failure?.code === 'LINK_EXPIRED') {
    return (
      <Outcome picture={brokenBridge} title={t('expired.title')} text={t('expired.text')}>
        <ButtonLink to={PATHS.codeLogin}>{t('expired.action')}</ButtonLink>
      </Outcome>
    );
  }
  return (
    <Loaded query={invitation} page>
      {(invited) => (
        <Page
          eyebrow={t('greeting', { name: invited.name })}
          title={t('title')}
          lead={t('lead', { source: invited.source ?? t('anOrganization') })}
        >
          {invited.needsSignIn && !signedIn ? (
            <Section title={t('address.title')}>
              <p>{t('address.text')}</p>
              <CodeSignIn
                suggestedPhone={invited.phone ?? undefined}
                submitLabel={t('address.next')}
                onSignedIn={() => undefined}
              />
            </Section>
          ) : invited.needsSignIn ? (
            <WhoseInvitation
              token={token}
              invited={invited}
              isMine={isMine}
              onMine={() => setIsMine(true)}
              onClaimed={() => onAnswer('claimed')}
            >
              {form(invited)}
            </WhoseInvitation>
          ) : (
            form(invited)
          )}
          {(isMine || !invited.needsSignIn) && (
            <Button variant="quiet" onClick={() => setDeclining(true)}>
              {t('no.label')}
            </Button>
          )}
          {declining && (
            <ConfirmDialog
              title={t('no.question')}
              confirmLabel={t('no.confirm')}
              onConfirm={decline}
              onClose={() => setDeclining(false)}
            >
              <p>{t('no.text')}</p>
            </ConfirmDialog>
          )}
        </Page>
      )}
    </Loaded>
  );
}

/** Where an imported donor confirms their details and agrees to alerts, or says no. */
export default function InvitationPage(): ReactNode {
  const { t } = useTranslation('invitation');
  const [answer, setAnswer] = useState<Answered>();
  if (!answer) return <Invitation onAnswer={setAnswer} />;
  const hasJoined = answer !== 'declined';
  return (
    <Outcome
      picture={hasJoined ? thanks : calm}
      title={t(`${answer}.title`)}
      text={t(`${answer}.text`)}
    >
      {hasJoined && <ButtonLink to={pathTo('donor')}>{t('joined.action')}</ButtonLink>}
    </Outcome>
  );
}
