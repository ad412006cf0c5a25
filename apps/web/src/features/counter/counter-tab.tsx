import type { CounterRow } from '@veersetu/contracts/calls/counter';
import { dayOf } from '@veersetu/domain/time/days';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { TIMINGS } from '../../app/timings';
import { TextInput } from '../../forms/text-input';
import { usePlainField } from '../../forms/use-plain-field';
import { Facts } from '../../ui/facts';
import { Notice } from '../../ui/notice';
import type { Desk } from '../desk/desk';
import { People } from '../desk/people';
import { usePeopleSearch } from '../desk/use-people-search';
import type { TabProps } from '../workspace/tabs';
import styles from './counter.module.css';
import { DeferButton } from './defer-button';
import { RowNotes } from './row-notes';

const PAGE_SIZE = 50;

function deskOf(partnerId: string, earlierDay: string | undefined): Desk<CounterRow> {
  return {
    wording: 'counter',
    open: true,
    organizes: true,
    add: earlierDay ? undefined : (walkIn) => send('addCounterWalkIn', { ...walkIn, partnerId }),
    edit: ({ id }, changes) => send('editCounterWalkIn', { ...changes, partnerId, id }),
    checkIn: ({ rid, id }) =>
      rid ? send('markArrived', { rid, id }) : send('checkInCounterWalkIn', { partnerId, id }),
    undo: ({ rid, id }) =>
      rid ? send('undoArrived', { rid, id }) : send('undoCounterWalkIn', { partnerId, id }),
    confirm: ({ rid, id, pledgeStatus }, given) =>
      rid
        ? send('confirmDonation', {
            ...given,
            rid,
            id,
            date: pledgeStatus === 'pledged' ? undefined : earlierDay,
          })
        : send('confirmCounterWalkIn', { ...given, partnerId, id }),
    // One who was deferred by mistake can be confirmed once the deferral is lifted.
    mayHaveGiven: ({ status, saysDonated, turnedAway, warning }) =>
      turnedAway ? !warning : status === 'coming' && (saysDonated || !!earlierDay),
    giftOf: ({ gift }) => gift,
    notes: (row) => <RowNotes row={row} />,
    actions: (row) => row.status === 'checkedIn' && <DeferButton partnerId={partnerId} row={row} />,
  };
}

export default function CounterTab({ partner: { partnerId } }: TabProps): ReactNode {
  const { t } = useTranslation(['counter', 'desk', 'common']);
  const search = usePeopleSearch(PAGE_SIZE);
  // Empty for today, so that a screen which is left on follows the date.
  const chosen = usePlainField(t('day'), '');
  const today = dayOf(new Date());
  const day = chosen.value || undefined;
  const query = useCall(
    'getCounter',
    { partnerId, day, ...search.input },
    { everyMs: TIMINGS.livePage, keepPrevious: true },
  );
  const counts = query.data?.counts;

  return (
    <div className={styles.counter}>
      <div className="card stack">
        <TextInput
          type="date"
          field={{
            ...chosen,
            value: day ?? today,
            set: (typed) => chosen.set(typed === today ? '' : typed),
          }}
        />
        {counts && (
          <Facts
            figures
            items={[
              [t('desk:attendances.coming'), counts.coming],
              [t('attendances.checkedIn'), counts.checkedIn],
              [t('desk:attendances.donated'), counts.donated],
              [t('desk:people.turnedAway'), counts.turnedAway],
            ]}
          />
        )}
        {counts && query.failure && (
          <Notice tone="warning" announce>
            {t('common:stale')}
          </Notice>
        )}
      </div>
      <People
        key={day}
        desk={deskOf(partnerId, day && day < today ? day : undefined)}
        search={search}
        query={query}
      />
    </div>
  );
}
