import type { RequestView } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { useLiveRequests } from '../../api/use-live-requests';
import { pathTo } from '../../app/path-to';
import { TIMINGS } from '../../app/timings';
import { useParam } from '../../app/use-param';
import { formatTime, groupNeeded } from '../../i18n/format';
import { CallLink } from '../../ui/call-link';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';
import { CallList } from '../call-list/call-list';
import { NearestCentres } from '../centres/nearest-centres';
import { ShareButtons } from '../need/share-buttons';
import { AddForm } from '../request/live/add-form';
import { OtherNeeds } from '../request/live/other-needs';
import { Pledges } from '../request/live/pledges';
import { RequestDetails } from '../request/live/request-details';
import { SearchStatus } from '../request/live/search-status';
import { StockNearby } from '../request/live/stock-nearby';
import { useMyPartners } from '../workspace/use-my-partners';
import { CaseNotes, type CaseProps } from './case-notes';
import { FamilyLink } from './family-link';
import { useFilingKey } from './use-filing-key';

function Case({ partnerId, file, request }: CaseProps & { request: RequestView }): ReactNode {
  const { t } = useTranslation(['cases', 'need']);
  useFilingKey(pathTo('newCase', { partnerId }));
  const open = request.status === 'open';
  const partnerName = useMyPartners().data?.items.find((it) => it.partnerId === partnerId)?.name;
  return (
    <Page
      wide
      title={request.patientName}
      lead={t('summary', {
        units: request.units,
        hospital: request.hospitalName,
        group: groupNeeded(request),
        component: t(`components.${request.bloodType}`),
        time: formatTime(request.neededBy),
      })}
      back={{ to: pathTo('partner', { partnerId }), label: t('title') }}
      action={open && <CallLink phone={request.phoneNumber} />}
    >
      <div className="with-aside">
        <div className="stack">
          <SearchStatus request={request} />
          {open && request.unverified && <AddForm request={request} />}
          <Pledges request={request} />
          {open && <StockNearby request={request} />}
          {partnerName && !request.test && <CallList partnerName={partnerName} request={request} />}
        </div>
        <div className="stack">
          <CaseNotes partnerId={partnerId} file={file} />
          <RequestDetails request={request} />
          <OtherNeeds request={request} />
          {open && (
            <>
              <FamilyLink partnerId={partnerId} file={file} phone={request.phoneNumber} />
              <Section title={t('appeal')}>
                <p className="muted small">{t('need:share.safe')}</p>
                <ShareButtons need={request} />
              </Section>
              <NearestCentres pinCode={request.pinCode} city={request.cityName} />
            </>
          )}
          {open && request.handedOverTo && (
            <ConfirmedButton
              variant="quiet"
              label={t('giveBack.action')}
              question={t('giveBack.title')}
              text={t('giveBack.text')}
              onConfirm={() => send('takeBackRequest', { rid: request.rid })}
            />
          )}
        </div>
      </div>
    </Page>
  );
}

/** One case, as its organization's staff work on it. */
export default function CasePage(): ReactNode {
  const [partnerId, rid] = [useParam('partnerId'), useParam('rid')];

  const fileQuery = useCall('getCaseFile', { partnerId, rid }, { everyMs: TIMINGS.livePage });
  const requestQuery = useCall('getRequest', { rid });
  useLiveRequests([rid], requestQuery.readAgain);
  // The case has gone back to its family, or the reader has left the staff.
  if (fileQuery.data && fileQuery.failure?.code === 'FORBIDDEN')
    return <Navigate to={pathTo('partner', { partnerId })} replace />;
  return (
    <Loaded page query={fileQuery}>
      {(file) => (
        <Loaded
          page
          query={{ ...requestQuery, failure: fileQuery.failure ? undefined : requestQuery.failure }}
        >
          {(request) => <Case key={rid} partnerId={partnerId} file={file} request={request} />}
        </Loaded>
      )}
    </Loaded>
  );
}
