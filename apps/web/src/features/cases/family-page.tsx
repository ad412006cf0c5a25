import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Answer } from '../../api/call-types';
import { useCall } from '../../api/use-call';
import { useLiveRequests } from '../../api/use-live-requests';
import { TIMINGS } from '../../app/timings';
import { useParam } from '../../app/use-param';
import { formatTime } from '../../i18n/format';
import { Facts } from '../../ui/facts';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { NeedSummary } from '../need/need-summary';

type FamilyNeed = Answer<'getFamilyView'>['needs'][number];

function Progress({ need }: { need: FamilyNeed }): ReactNode {
  const { t } = useTranslation(['cases', 'need']);
  return (
    <div className="card stack">
      <NeedSummary need={need} />
      <Facts
        figures
        items={[
          [t('need:figures.needed'), need.units],
          [t('need:figures.pledged'), need.coming],
          [t('need:figures.given'), need.unitsGiven],
        ]}
      />
      {need.donors.length === 0 ? (
        <p>{t('family.nobodyYet')}</p>
      ) : (
        <ul className="rows">
          {need.donors.map(({ firstName, state, arriveBy }, index) => (
            <li key={index} className="cluster spread">
              <strong>{firstName}</strong>
              {t(`family.donor.${state}`, { time: formatTime(arriveBy) })}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** What a family that rang a helpline can follow, with no account. */
export default function FamilyPage(): ReactNode {
  const { t } = useTranslation(['cases', 'abuse']);
  const query = useCall(
    'getFamilyView',
    { token: useParam('token') },
    { everyMs: TIMINGS.slowRefresh },
  );
  const open = query.failure
    ? []
    : (query.data?.needs.filter(({ status }) => status === 'open') ?? []);
  useLiveRequests(
    open.map(({ rid }) => rid),
    query.readAgain,
  );
  if (query.failure?.code === 'NOT_FOUND')
    return <Page title={t('family.ended')} lead={t('family.endedText')} />;
  return (
    <Loaded page query={query}>
      {({ partnerName, needs }) => (
        <Page title={t('family.title')} lead={t('family.lead', { name: partnerName })}>
          {needs.map((need) => (
            <Progress key={need.rid} need={need} />
          ))}
          <Notice tone="warning" title={t('abuse:neverPay.title')}>
            {t('family.neverPay')}
          </Notice>
        </Page>
      )}
    </Loaded>
  );
}
