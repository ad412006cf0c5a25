import type { AppealView } from '@veersetu/contracts/calls/appeals';
import { Megaphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { TIMINGS } from '../../app/timings';
import { formatTime } from '../../i18n/format';
import { Button } from '../../ui/button';
import { CallLink } from '../../ui/call-link';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { Disclosure } from '../../ui/disclosure';
import { EmptyState } from '../../ui/empty-state';
import { Facts } from '../../ui/facts';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { NeedSummary } from '../need/need-summary';
import { ShareButtons } from '../need/share-buttons';
import type { TabProps } from '../workspace/tabs';
import { AppealDialog } from './appeal-dialog';

function Coming({ appeal: { pledges } }: { appeal: AppealView }): ReactNode {
  const { t } = useTranslation('counter');
  const coming = pledges
    .filter(({ status }) => status === 'pledged')
    .sort((one, other) => one.arriveBy.localeCompare(other.arriveBy));
  if (coming.length === 0) return null;
  return (
    <Disclosure summary={t('appeals.who')}>
      <ul className="rows">
        {coming.map(({ id, name, phone, arriveBy }) => (
          <li key={id} className="stack-sm">
            <p>
              <strong>{name}</strong> · {t('due', { time: formatTime(arriveBy) })}
            </p>
            {phone && <CallLink phone={phone} />}
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

function Appeal({ partnerId, appeal }: { partnerId: string; appeal: AppealView }): ReactNode {
  const { t } = useTranslation('counter');
  const [changing, setChanging] = useState(false);
  return (
    <li className="card stack">
      <NeedSummary need={appeal} />
      <Facts
        figures
        items={[
          [t('appeals.alerted'), appeal.alerted],
          [t('appeals.coming'), appeal.coming],
          [t('appeals.given'), appeal.unitsGiven],
        ]}
      />
      {appeal.status === 'open' && (
        <>
          <Coming appeal={appeal} />
          <ShareButtons need={appeal} />
          <div className="cluster">
            <Button variant="secondary" size="small" onClick={() => setChanging(true)}>
              {t('appeals.change')}
            </Button>
            <ConfirmedButton
              variant="quiet"
              label={t('appeals.end')}
              question={t('appeals.endQuestion')}
              text={t('appeals.endText')}
              onConfirm={() => send('cancelRequest', { rid: appeal.rid })}
            />
          </div>
        </>
      )}
      {changing && (
        <AppealDialog partnerId={partnerId} appeal={appeal} onClose={() => setChanging(false)} />
      )}
    </li>
  );
}

export default function AppealsTab({ partner: { partnerId } }: TabProps): ReactNode {
  const { t } = useTranslation(['counter', 'appeal']);
  const [adding, setAdding] = useState(false);
  const pager = usePager();
  const query = useCall(
    'listAppeals',
    { partnerId, ...pager.paging },
    { everyMs: TIMINGS.slowRefresh },
  );
  const add = (
    <Button size="small" icon={Megaphone} onClick={() => setAdding(true)}>
      {t('appeals.add')}
    </Button>
  );
  return (
    <Section plain title={t('appeals.title')} action={add}>
      <p className="muted">{t('appeals.lead')}</p>
      <PagedList query={query} pager={pager} empty={<EmptyState title={t('appeals.none')} />}>
        {(items) => (
          <ul className="grid">
            {items.map((appeal) => (
              <Appeal key={appeal.rid} partnerId={partnerId} appeal={appeal} />
            ))}
          </ul>
        )}
      </PagedList>
      {adding && <AppealDialog partnerId={partnerId} onClose={() => setAdding(false)} />}
    </Section>
  );
}
