import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Query } from '../../api/use-call';
import { useWording } from '../../i18n/use-wording';
import { Button } from '../../ui/button';
import { PagedList } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import type { Desk } from './desk';
import { PersonRow } from './person-row';
import type { PeopleSearch } from './use-people-search';
import { WalkInDialog } from './walk-in-dialog';

/** A row whose check-in was just undone, and where it stood. */
interface Undone<Person> {
  person: Person;
  index: number;
}

/** An undone row keeps its place, so that no other slides under the finger. */
function withUndone<Person extends AttendeeView>(
  people: Person[],
  undone: Undone<Person>[],
): Person[] {
  const rows = people.filter(({ id }) => !undone.some(({ person }) => person.id === id));
  for (const { person, index } of undone.toSorted((one, other) => one.index - other.index))
    rows.splice(index, 0, person);
  return rows;
}

interface Props<Person extends AttendeeView> {
  desk: Desk<Person>;
  search: PeopleSearch;
  query: Query<{ items: Person[]; total: number }>;
}

export function People<Person extends AttendeeView>({
  desk,
  search,
  query,
}: Props<Person>): ReactNode {
  const t = useWording('desk', desk.wording);
  const {
    typed,
    setTyped,
    pager,
    input: { q },
  } = search;
  const [adding, setAdding] = useState(false);
  const [undone, setUndone] = useState<Undone<Person>[]>([]);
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
    <Section title={t('people.title')} action={desk.open && desk.add && add}>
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
                desk={desk}
              />
            ))}
          </ul>
        )}
      </PagedList>
      {adding && <WalkInDialog desk={desk} onClose={() => setAdding(false)} />}
    </Section>
  );
}
