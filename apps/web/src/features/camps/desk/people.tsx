import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Sent } from '../../../api/call-types';
import { send } from '../../../api/send';
import { useCall } from '../../../api/use-call';
import { TIMINGS } from '../../../app/timings';
import { EmailField, PhoneField } from '../../../forms/contact-fields';
import { FormDialog } from '../../../forms/form-dialog';
import { BloodGroupField } from '../../../forms/person-fields';
import { TextField } from '../../../forms/text-field';
import { useSettled } from '../../../forms/use-settled';
import { Button } from '../../../ui/button';
import { PagedList, usePager } from '../../../ui/paged-list';
import { Section } from '../../../ui/section';
import { PersonRow, type DeskProps } from './person-row';

function WalkInDialog({ campId, onClose }: { campId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['camps', 'common']);
  const form = useForm<Omit<Sent<'addWalkIn'>, 'campId'>>();
  return (
    <FormDialog
      title={t('people.walkIn')}
      submitLabel={t('people.checkIn')}
      form={form}
      onSubmit={(values) => send('addWalkIn', { ...values, campId })}
      onClose={onClose}
    >
      <TextField
        name="name"
        label={t('common:fields.name')}
        autoComplete="off"
        maxLength={MAX_LENGTH.name}
      />
      <EmailField name="email" optional hint={t('people.emailHint')} autoComplete="off" />
      <PhoneField name="phone" optional landline autoComplete="off" />
      <BloodGroupField name="bloodGroup" optional />
    </FormDialog>
  );
}

export function People(desk: DeskProps): ReactNode {
  const { t } = useTranslation('camps');
  const { campId, open } = desk;
  const [typed, setTyped] = useState('');
  const [adding, setAdding] = useState(false);
  const q = useSettled(typed.trim());
  const pager = usePager();
  const query = useCall(
    'listAttendees',
    { campId, q, ...pager.paging },
    { everyMs: TIMINGS.livePage, keepPrevious: true },
  );
  const add = (
    <Button size="small" icon={UserPlus} onClick={() => setAdding(true)}>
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
            pager.turnTo(0);
          }}
        />
      </label>
      <PagedList
        query={query}
        pager={pager}
        empty={<p className="muted">{t(q ? 'people.noMatch' : 'people.none')}</p>}
      >
        {(people) => (
          <ul className="rows">
            {people.map((person) => (
              <PersonRow key={person.id} person={person} {...desk} />
            ))}
          </ul>
        )}
      </PagedList>
      {adding && <WalkInDialog campId={campId} onClose={() => setAdding(false)} />}
    </Section>
  );
}
