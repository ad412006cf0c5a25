import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Answer } from '../../api/call-types';
import { ask } from '../../api/send';
import { useAction } from '../../api/use-action';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { Button, ButtonLink } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Loaded } from '../../ui/loaded';
import { Loading } from '../../ui/loading';
import { Section } from '../../ui/section';

interface Props {
  token: string;
  invited: Answer<'getInvitation'>;
  isMine: boolean;
  onMine: () => void;
  onClaimed: () => void;
  /** The form, for an account that is not a donor's yet. */
  children: ReactNode;
}

/** Closes the invitation of someone who is a donor already. There is nothing for them to decide. */
function Claim({ token, onClaimed }: Pick<Props, 'token' | 'onClaimed'>): ReactNode {
  const { t } = useTranslation();
  const claim = useAction(() => ask('claimInvitation', { token, mine: true }).then(onClaimed));
  const start = useEffectEvent(claim.run);
  useEffect(() => start(), []);

  if (!claim.failure) return <Loading />;
  return (
    <>
      <FailureNotice failure={claim.failure} />
      <Button onClick={() => claim.run()}>{t('tryAgain')}</Button>
    </>
  );
}

/** For someone who is signed in, and may not be the person invited. */
export function WhoseInvitation({
  token,
  invited: { name },
  isMine,
  onMine,
  onClaimed,
  children,
}: Props): ReactNode {
  const { t } = useTranslation('invitation');
  const match = useCall('matchInvitation', { token }, { lasting: true });
  const account = useCall('getMyAccount', {}).data;
  const [saidMine, setSaidMine] = useState(false);

  return (
    <Loaded query={match}>
      {({ sameness, isDonor }) => {
        if (isDonor && (sameness === 'same' || saidMine))
          return <Claim token={token} onClaimed={onClaimed} />;
        if (!isDonor && isMine) return children;
        const mayBeTheirs = !isDonor || sameness !== 'different';
        return (
          <Section title={t(mayBeTheirs ? 'whose.title' : 'whose.notYours', { name })}>
            <p>{t('whose.text', { name, account: account?.email ?? account?.userName ?? '…' })}</p>
            <div className="actions">
              {mayBeTheirs && (
                <Button onClick={isDonor ? () => setSaidMine(true) : onMine}>
                  {t('whose.mine', { name })}
                </Button>
              )}
              <ButtonLink to={pathTo('home')} variant="secondary">
                {t('whose.leave')}
              </ButtonLink>
            </div>
          </Section>
        );
      }}
    </Loaded>
  );
}
