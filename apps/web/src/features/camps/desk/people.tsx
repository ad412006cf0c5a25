import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../../api/use-call';
import { TIMINGS } from '../../../app/timings';
import { useSettled } from '../../../forms/use-settled';
import { Button } from '../../../ui/button';
import { PagedList, usePager } from '../../../ui/paged-list';
import { Section } from '../../../ui/section';
import { PersonRow, type DeskProps } from './person-row';
import { WalkInDialog } from './walk-in-dialog';

/** A row whose check-in was just undone, and where it stood. */
interface Undone {
  person: AttendeeView;
  index: number;
}

/** An undone row keeps its place, so that no other slides under the finger. */
function withUndone(people: AttendeeView[], undone: Undone[]): AttendeeView[] {
  const rows = people.filter(({ id }) => !undone.some(({ person }) => person.id === id));
  for (const { person, index } of undone.toSorted((one, other) => one.index - other.index))
    rows.splice(index, 0, person);
  return rows;
}

export function People(desk: DeskProps): ReactNode {
  const { t } = useTranslation('camps');
  const { campId, open } = desk;
  const [typed, setTyped] = useState('');
  const [adding, setAdding] = useState(false);
  const [undone, setUndone] = useState<Undone[]>([]);
  const q = useSettled(typed.trim());
  const pager = usePager();
  const query = useCall(
    'listAttendees',
    { campId, q, ...pager.paging },
    { everyMs: TIMINGS.livePage, keepPrevious: true },
  );
  const items = withUndone(query.data?.items ?? [], undone);
  const shown = {
    ...query,
    data: query.data && {
      items,
      total: Math.max(query.data.total, items.length && pager.paging.offset + items.length),
    },
  };
  const turnTo = (offset: number): void => {
    setUndone([]);
    pager.turnTo(offset);
  };
  const add = (
    <Button
      size="small"
      icon={UserPlus}
      onClick={() => {
        setUndone([]);
        setAdding(true);
      }}
    >
      {t('people.walkIn')}
    </Button>
  );

  return (
    <Section title={t('people.title')} action={open && add}>
      <label className="stack-sm">
        {t('people.search')}
        <input
          className="input"
          type="search"
          value={typed}
          maxLength={MAX_LENGTH.name}
          onChange={({ target }) => {
            setTyped(target.value);
            turnTo(0);
          }}
        />
      </label>
      <PagedList
        query={shown}
        pager={{ ...pager, turnTo }}
        empty={<p className="muted">{t(q ? 'people.noMatch' : 'people.none')}</p>}
      >
        {(people) => (
          <ul className="rows">
            {people.map((person, index) => (
              <PersonRow
                key={person.id}
                person={person}
                undone={undone.some((it) => it.person.id === person.id)}
                onUndone={(is) =>
                  setUndone((all) =>
                    is
                      ? [...all, { person, index }]
                      : all.filter((it) => it.person.id !== person.id),
                  )
                }
                {...desk}
              />
            ))}
          </ul>
        )}
      </PagedList>
      {adding && <WalkInDialog campId={campId} onClose={() => setAdding(false)} />}
    </Section>
  );
}
