import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { needsBombayDonors } from '@veersetu/domain/blood/bombay';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { useCall } from '../../../api/use-call';
import { useLiveRequests } from '../../../api/use-live-requests';
import { pathTo } from '../../../app/path-to';
import { PATHS } from '../../../app/paths';
import { useParam } from '../../../app/use-param';
import { Loaded } from '../../../ui/loaded';
import { Notice } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import { Section } from '../../../ui/section';
import { HoldNotice } from '../../abuse/hold-notice';
import { NearestCentres } from '../../centres/nearest-centres';
import { ShareButtons } from '../../need/share-buttons';
import { OutsideArea } from '../outside-area';
import { AddForm } from './add-form';
import { Chance } from './chance';
import { Helpline } from './helpline';
import { NextStep } from './next-step';
import { OtherNeeds } from './other-needs';
import { Pledges } from './pledges';
import { RequestDetails } from './request-details';
import { SearchStatus } from './search-status';
import { StockNearby } from './stock-nearby';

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
          {open && <NextStep request={request} />}
          <Pledges request={request} />
          {open && <OutsideArea pinCode={request.pinCode} />}
          <Chance request={request} />
          {open && <StockNearby request={request} />}
          {open && request.unverified && <AddForm request={request} />}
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
          <Notice title={t('abuse:neverPay.title')}>{t('abuse:neverPay.text')}</Notice>
        </div>
        <div className="stack">
          <RequestDetails request={request} />
          <OtherNeeds request={request} />
          {open && request.readAs === 'family' && <Helpline request={request} />}
          <NearestCentres pinCode={request.pinCode} city={request.cityName} />
        </div>
      </div>
    </Page>
  );
}

/** This page is the family's. A helpline and a blood centre each have their own. */
function otherPageFor({ rid, shelf, readAs, readFor: partnerId }: RequestView): string | undefined {
  if (!partnerId) return shelf ? pathTo('need', { rid }) : undefined;
  if (shelf) return `${pathTo('partner', { partnerId })}?tab=appeals`;
  return readAs === 'staff'
    ? pathTo('case', { partnerId, rid })
    : `${pathTo('partner', { partnerId })}?tab=centre&rid=${rid}`;
}

export default function RequestPage(): ReactNode {
  const rid = useParam('rid');
  const query = useCall('getRequest', { rid });
  useLiveRequests([rid], query.readAgain);
  return (
    <Loaded query={query} page>
      {(request) => {
        const path = otherPageFor(request);
        return path ? <Navigate to={path} replace /> : <LiveRequest request={request} />;
      }}
    </Loaded>
  );
}
