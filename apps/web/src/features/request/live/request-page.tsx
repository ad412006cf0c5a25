import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { needsBombayDonors } from '@veersetu/domain/blood/bombay';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../../api/use-call';
import { PATHS } from '../../../app/paths';
import { TIMINGS } from '../../../app/timings';
import { useParam } from '../../../app/use-param';
import { Loaded } from '../../../ui/loaded';
import { Notice } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import { Section } from '../../../ui/section';
import { HoldNotice } from '../../abuse/hold-notice';
import { NearestCentres } from '../../centres/nearest-centres';
import { ShareButtons } from '../../need/share-buttons';
import { AddForm } from './add-form';
import { Chance } from './chance';
import { OtherNeeds } from './other-needs';
import { PledgeRow } from './pledge-row';
import { RequestDetails } from './request-details';
import { SearchStatus } from './search-status';

const STEPS = ['ask', 'call', 'confirm'] as const;

function LiveRequest({ request }: { request: RequestView }): ReactNode {
  const { t } = useTranslation(['request', 'need', 'abuse']);
  const open = request.status === 'open';
  const isNationwide = needsBombayDonors({ ...request, component: request.bloodType });
  return (
    <Page
      wide
      title={t('live.title', { name: request.patientName })}
      back={{ to: PATHS.myRequests, label: t('list.title') }}
    >
      <div className="with-aside">
        <div className="stack">
          <HoldNotice />
          <SearchStatus request={request} />
          <Chance request={request} />
          {open && request.unverified && <AddForm request={request} />}
          <Notice tone="warning" title={t('abuse:neverPay.title')}>
            {t('abuse:neverPay.text')}
          </Notice>
          {request.pledges.length > 0 && (
            <Section title={t('pledge.title')}>
              <ul className="rows">
                {request.pledges.map((pledge) => (
                  <PledgeRow key={pledge.id} request={request} pledge={pledge} />
                ))}
              </ul>
            </Section>
          )}
          {open && request.search !== 'circle' && (
            <>
              <Section title={t('live.share')}>
                <p>{t('need:share.safe')}</p>
                <ShareButtons need={request} />
              </Section>
              <Section title={t('next.title')}>
                <ol className="steps">
                  {STEPS.map((step) => (
                    <li key={step}>
                      {t(step === 'ask' && isNationwide ? 'next.askBombay' : `next.${step}`)}
                    </li>
                  ))}
                </ol>
              </Section>
            </>
          )}
        </div>
        <div className="stack">
          <RequestDetails request={request} />
          <OtherNeeds request={request} />
          <NearestCentres pinCode={request.pinCode} city={request.cityName} />
        </div>
      </div>
    </Page>
  );
}

export default function RequestPage(): ReactNode {
  const query = useCall('getRequest', { rid: useParam('rid') }, { everyMs: TIMINGS.livePage });
  return (
    <Loaded query={query} page>
      {(request) => <LiveRequest request={request} />}
    </Loaded>
  );
}
