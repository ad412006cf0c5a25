import { QUIET_AFTER_DECLINE } from '@veersetu/domain/requests/limits';
import { HOUR } from '@veersetu/domain/time/durations';
import { useState, type ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import type { Answer } from '../../api/call-types';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { useParam } from '../../app/use-param';
import calm from '../../art/calm.svg';
import { useWording } from '../../i18n/use-wording';
import { SignInNeeded } from '../../session/sign-in-needed';
import { useSignedIn } from '../../session/use-session';
import { Button, ButtonLink } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Outcome } from '../../ui/outcome';
import { Page } from '../../ui/page';
import { ReportButton } from '../abuse/report-button';
import { NeedSummary } from '../need/need-summary';
import { Closed } from './closed';
import { answerPath } from './links';
import { dropPage } from './offline/kept-page';
import { WhoseAnswer } from './whose-answer';

const hours = QUIET_AFTER_DECLINE / HOUR;

export default function DeclinePage(): ReactNode {
  const rid = useParam('rid');
  const token = useSearchParams()[0].get('t') ?? undefined;
  const signedIn = useSignedIn();
  const { data: offer, failure } = useCall(
    'getOffer',
    signedIn || token ? { rid, token } : undefined,
  );
  const need = offer?.need;
  const t = useWording('pledge', need?.shelf && 'appeal');
  const [answer, setAnswer] = useState<Answer<'decline'>>();
  const decline = useAction(async () => {
    const reply = await send('decline', { rid, token });
    if (offer?.isMine !== false) await dropPage(rid);
    setAnswer(reply);
  });
  // The signed token of a "no" link cannot say yes.
  const accept = offer?.mayAccept
    ? answerPath('accept', rid, token)
    : pathTo(offer?.isMine ? 'accept' : 'need', { rid });

  if (!signedIn && (!token || failure?.code === 'UNAUTHENTICATED')) {
    return <SignInNeeded fromMail />;
  }
  if (failure?.code === 'FORBIDDEN') return <Navigate to={pathTo('decline', { rid })} replace />;
  if (answer?.code === 'DECLINED') {
    return (
      <Outcome picture={calm} title={t('decline.done')} text={t('decline.doneText', { hours })}>
        <ButtonLink to={pathTo('need', { rid })} variant="secondary">
          {t('decline.passOn')}
        </ButtonLink>
        <Link to={accept}>{t('decline.changedMind')}</Link>
        {offer?.isMine && !need?.shelf && <ReportButton rid={rid} />}
      </Outcome>
    );
  }
  if (answer) return <Closed code={answer.code} shelf={need?.shelf} />;

  return (
    <Page title={t('decline.title')} lead={t('decline.lead', { hours })}>
      <div className="card card-raised stack">
        {token && offer && <WhoseAnswer offer={offer} />}
        {need && (
          <>
            <NeedSummary need={need} />
            <hr />
          </>
        )}
        <h2 className="subheading">{t('decline.question')}</h2>
        <FailureNotice failure={decline.failure} />
        <div className="stack-sm">
          <Button variant="dark" size="large" busy={decline.busy} onClick={() => decline.run()}>
            {t('decline.ifYes')}
          </Button>
          <ButtonLink to={accept} variant="secondary" size="large">
            {t('decline.ifNo')}
          </ButtonLink>
        </div>
      </div>
    </Page>
  );
}
