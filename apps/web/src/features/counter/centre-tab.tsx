import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { TIMINGS } from '../../app/timings';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { EmptyState } from '../../ui/empty-state';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { NeedSummary } from '../need/need-summary';
import type { TabProps } from '../workspace/tabs';
import { CentreRequest } from './centre-request';
import { Deferrals } from './deferrals';
import { OwnDetails } from './own-details';

const LIVE = { everyMs: TIMINGS.slowRefresh };

function Claimable({ partnerId }: { partnerId: string }): ReactNode {
  const { t } = useTranslation('counter');
  const needs = useCall('listClaimableRequests', { partnerId }, LIVE).data?.items ?? [];
  if (needs.length === 0) return null;
  return (
    <Section title={t('claims.title')}>
      <p className="muted">{t('claims.lead')}</p>
      <ul className="rows">
        {needs.map((need) => (
          <li key={need.rid} className="stack-sm">
            <NeedSummary need={need} />
            <div className="cluster">
              <ConfirmedButton
                label={t('claims.claim')}
                question={t('claims.question')}
                text={t('claims.text')}
                onConfirm={() => send('claimRequest', { partnerId, rid: need.rid })}
              />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** With `rid` in the URL, the one request to which a link led. */
function Requests({ partnerId }: { partnerId: string }): ReactNode {
  const { t } = useTranslation('counter');
  const [rid, pager] = [useSearchParams()[0].get('rid'), usePager()];
  const one = useCall('getRequest', rid ? { rid } : undefined, LIVE);
  const all = useCall('listCentreRequests', rid ? undefined : { partnerId, ...pager.paging }, LIVE);
  const query = rid
    ? { ...one, data: one.data && !one.failure ? { items: [one.data], total: 1 } : undefined }
    : all;
  return (
    <Section
      title={t('requests.title')}
      action={rid && <Link to="?tab=centre">{t('requests.all')}</Link>}
    >
      <PagedList query={query} pager={pager} empty={<EmptyState title={t('requests.none')} />}>
        {(items) => (
          <ul className="rows">
            {items.map((request) => (
              <CentreRequest key={request.rid} partnerId={partnerId} request={request} />
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}

export default function CentreTab({ partner: { partnerId } }: TabProps): ReactNode {
  return (
    <div className="with-aside">
      <div className="stack">
        <Claimable partnerId={partnerId} />
        <Requests partnerId={partnerId} />
      </div>
      <div className="stack">
        <OwnDetails partnerId={partnerId} />
        <Deferrals partnerId={partnerId} />
      </div>
    </div>
  );
}
