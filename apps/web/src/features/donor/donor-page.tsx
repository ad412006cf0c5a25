import type { DonorStatus } from '@veersetu/contracts/calls/donors';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { TIMINGS } from '../../app/timings';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';
import { HoldNotice } from '../abuse/hold-notice';
import { Channels } from '../channels/channels';
import { useOfflinePledge } from '../pledge/offline/use-offline-pledge';
import { PledgeCard } from '../pledge/pledge-card';
import { DidYouDonate } from './did-you-donate';
import { Donations } from './donations';
import { NearbyAppeals, NearbyNeeds } from './nearby-needs';
import { NextGift } from './next-gift';
import { Preferences } from './preferences';
import { RapidPassClaims } from './rapidpass-claims';
import { Routine } from './routine';

function DonorView({ status }: { status: DonorStatus }): ReactNode {
  const { t } = useTranslation('donor');
  return (
    <div className="with-aside">
      <div className="stack-lg">
        <HoldNotice />
        {status.unanswered.map((need) => (
          <DidYouDonate key={need.rid} need={need} />
        ))}
        <RapidPassClaims />
        {status.pledge && (
          <Section plain title={t('pledge')}>
            <PledgeCard pledge={status.pledge} />
          </Section>
        )}
        {/* A patient goes ahead of an appeal, so its donors are still shown the patients. */}
        {status.eligibility && (!status.pledge || status.pledge.shelf) && <NearbyNeeds />}
        {status.eligibility && !status.pledge && <NearbyAppeals />}
        <NextGift status={status} />
        <Donations stated={status.statedHistory} />
      </div>
      <div className="stack-lg">
        <Channels />
        <Routine />
        <Preferences quietUntil={status.quietUntil} />
      </div>
    </div>
  );
}

export default function DonorPage(): ReactNode {
  const { t } = useTranslation('donor');
  const query = useCall('getDonorStatus', {}, { everyMs: TIMINGS.slowRefresh });
  useOfflinePledge(query.data?.pledge);
  return (
    <Page wide title={t('title')} lead={t('lead')}>
      <Loaded query={query}>{(status) => <DonorView status={status} />}</Loaded>
    </Page>
  );
}
