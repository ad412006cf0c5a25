import type { MyCampView } from '@veersetu/contracts/calls/camps';
import { lastDeskDay } from '@veersetu/domain/camps/camps';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Answer } from '../../../api/call-types';
import { useCall } from '../../../api/use-call';
import { pathTo } from '../../../app/path-to';
import { TIMINGS } from '../../../app/timings';
import { useParam } from '../../../app/use-param';
import { formatDay, formatNumber } from '../../../i18n/format';
import { CallLink } from '../../../ui/call-link';
import { Facts } from '../../../ui/facts';
import { Loaded } from '../../../ui/loaded';
import { Notice } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import { Section } from '../../../ui/section';
import { CampPeople } from './camp-people';
import { CampSettings } from './camp-settings';
import { Roster } from './roster';

function Desk({ camp, desk }: { camp: MyCampView; desk: Answer<'getCampDesk'> }): ReactNode {
  const { t } = useTranslation(['camps', 'desk']);
  const { campId, status, date } = camp;
  const { open, counts, crew } = desk;
  const organizes = camp.role === 'organizer';
  const isHeld = status === 'listed' || status === 'over';
  return (
    <Page
      title={t('desk.title')}
      lead={`${camp.address} · ${formatDay(date)}`}
      back={{ to: pathTo('camp', { id: campId }), label: t('desk.back') }}
    >
      {!isHeld && <Notice tone="warning">{t(`standing.${status}`)}</Notice>}
      {isHeld && !open && (
        <Notice>
          {t('desk.opens', { from: formatDay(date), to: formatDay(lastDeskDay(date)) })}
        </Notice>
      )}
      {status !== 'needsCentre' && (
        <>
          <div className="card">
            <Facts
              figures
              items={(['coming', 'checkedIn', 'donated'] as const).map((it) => [
                t(`desk:attendances.${it}`),
                formatNumber(counts[it]),
              ])}
            />
          </div>
          {(open || organizes) && <CampPeople campId={campId} open={open} organizes={organizes} />}
          {organizes && <Roster campId={campId} open={open} />}
          <Section title={t(organizes ? 'desk.volunteers' : 'desk.organizer')}>
            {crew.length === 0 && <p className="muted">{t('desk.noVolunteers')}</p>}
            {crew.map(({ name, phone }) => (
              <div key={name + phone} className="cluster spread">
                <strong>{name}</strong>
                <CallLink phone={phone} />
              </div>
            ))}
          </Section>
        </>
      )}
      {organizes && (status === 'listed' || status === 'needsCentre') && (
        <CampSettings camp={camp} />
      )}
    </Page>
  );
}

export default function DeskPage(): ReactNode {
  const campId = useParam('id');
  const camp = useCall('getCamp', { campId });
  const desk = useCall('getCampDesk', { campId }, { everyMs: TIMINGS.livePage });
  return (
    <Loaded query={camp} page>
      {(it) => (
        <Loaded query={desk} page>
          {(state) => <Desk camp={it} desk={state} />}
        </Loaded>
      )}
    </Loaded>
  );
}
