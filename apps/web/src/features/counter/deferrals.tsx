import { parsePhone } from '@veersetu/domain/input/phone';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { usePlainField } from '../../forms/use-plain-field';
import { PagedList, usePager } from '../../ui/paged-list';
import { SearchBox } from '../../ui/search-box';
import { Section } from '../../ui/section';
import { DeferralRow } from './deferral-row';

export function Deferrals({ partnerId }: { partnerId: string }): ReactNode {
  const { t } = useTranslation(['counter', 'desk']);
  const [search, pager] = [usePlainField(t('deferrals.search'), ''), usePager()];
  const phone = parsePhone(search.value);
  const query = useCall(
    'listCentreDeferrals',
    { partnerId, phone, ...pager.paging },
    { keepPrevious: true },
  );

  return (
    <Section title={t('deferrals.title')}>
      <SearchBox field={search} />
      <PagedList
        query={query}
        pager={pager}
        empty={<p className="muted">{t(phone ? 'deferrals.noMatch' : 'deferrals.none')}</p>}
      >
        {(items) => (
          <ul className="rows">
            {items.map(({ id, name, phoneEnd, until }) => (
              <DeferralRow
                key={id}
                title={name ?? t('deferrals.unnamed')}
                until={until}
                note={phoneEnd && t('desk:people.phoneEnd', { phoneEnd })}
                lift={() => send('liftCentreDeferral', { partnerId, id })}
              />
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
