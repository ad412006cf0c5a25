import type { Offer } from '@veersetu/contracts/calls/pledges';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { lazy, Suspense, useState, type ComponentType, type ReactNode } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { useWording } from '../../i18n/use-wording';
import { Loaded } from '../../ui/loaded';
import { Loading } from '../../ui/loading';
import { Page } from '../../ui/page';
import { ReportButton } from '../abuse/report-button';
import { NeedCentre } from '../need/need-centre';
import { NeedSummary } from '../need/need-summary';
import { Prescreen } from '../prescreen/prescreen';
import { AcceptForm, type Answered } from './accept-form';
import { alertLinkOf } from './alert-link';
import { Closed } from './closed';
import { useOfflinePledge } from './offline/use-offline-pledge';
import type { PledgeCardProps } from './pledge-card';
import { WhoseAnswer } from './whose-answer';

const loadPledgeCard = (): Promise<{ default: ComponentType<PledgeCardProps> }> =>
  import('./pledge-card').then(({ PledgeCard }) => ({ default: PledgeCard }));
const PledgeCard = lazy(loadPledgeCard);

function Offered({ offer, token }: { offer: Offer; token?: string }): ReactNode {
  const t = useWording('pledge', offer.need.shelf && 'appeal');
  const [answer, setAnswer] = useState<Answered>();
  const { need, isMine } = offer;
  useOfflinePledge(isMine ? offer.pledge : undefined, need.rid);
  const whose = token && <WhoseAnswer offer={offer} />;

  const pledge = offer.pledge ?? (answer && 'details' in answer ? answer : undefined);
  if (pledge) {
    return (
      <Page title={t('thanks.title')} lead={t('thanks.lead')}>
        {whose}
        <Suspense fallback={<Loading />}>
          <PledgeCard pledge={pledge} token={token} isMine={isMine} />
        </Suspense>
      </Page>
    );
  }
  // Nobody should read a health check only to be told no.
  const refused = answer && !('details' in answer) ? answer : offer.refusal;
  if (refused && refused.code !== 'PROFILE_INCOMPLETE') {
    return (
      <Closed {...refused} code={refused.code} shelf={need.shelf}>
        {whose}
      </Closed>
    );
  }
  return (
    <Page title={t('accept.title')}>
      <div className="stack">
        {whose}
        <div className="card card-raised stack">
          <NeedSummary need={need} />
          <NeedCentre need={need} />
        </div>
        <Prescreen gift={giftAskedFor(need.bloodType)} onlyAdvises={!isMine} />
        <AcceptForm need={need} token={token} beforeSending={loadPledgeCard} onAnswer={setAnswer} />
        {isMine && !need.shelf && <ReportButton rid={need.rid} />}
      </div>
    </Page>
  );
}

export default function AcceptPage(): ReactNode {
  const { rid, token } = alertLinkOf(useParams(), useSearchParams()[0]);
  const query = useCall('getOffer', { rid, token });

  const status = query.failure?.status;
  if (token && rid && (status === 401 || status === 403))
    return <Navigate to={pathTo('need', { rid })} replace />;
  if (status && status >= 400 && status <= 404) return <Closed code="REQUEST_UNKNOWN" />;
  return (
    <Loaded query={query} page>
      {(offer) => <Offered offer={offer} token={token} />}
    </Loaded>
  );
}
