import type { MemberView } from '@veersetu/contracts/calls/console-members';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { useCall } from '../../../api/use-call';
import { groupSign } from '../../../i18n/format';
import { DataTable, type Column } from '../../../ui/data-table';
import { EmptyState } from '../../../ui/empty-state';
import { PagedList } from '../../../ui/paged-list';
import { Section } from '../../../ui/section';
import { Address } from '../address';
import { SearchBox } from '../../../ui/search-box';
import { toMember } from '../tabs';
import { useSearched } from '../../../ui/use-listing';
import { Member, MemberBadges } from './member';

function MemberSearch(): ReactNode {
  const { t } = useTranslation(['console', 'common']);
  const [q, field, pager] = useSearched(t('members.search'), t('members.searchHint'));
  const members = useCall('searchMembers', { q, ...pager.paging });
  const title = t('tabs.members');
  const columns: Column<MemberView>[] = [
    {
      heading: t('common:fields.name'),
      cell: ({ uid, name, userName }) => <Link to={toMember(uid)}>{name ?? userName}</Link>,
    },
    {
      heading: t('members.contact'),
      cell: ({ email, phoneEnd }) =>
        email ? <Address email={email} /> : phoneEnd ? t('members.phoneEnd', { phoneEnd }) : '–',
    },
    { heading: t('common:fields.bloodGroup'), cell: (it) => groupSign(it.bloodGroup ?? '–') },
    { heading: t('common:fields.city'), cell: ({ city }) => city ?? '–' },
    { heading: t('members.standing'), cell: (member) => <MemberBadges member={member} /> },
  ];
  return (
    <Section plain title={title}>
      <SearchBox field={field} />
      <PagedList query={members} pager={pager} empty={<EmptyState title={t('noMatch')} />}>
        {(rows) => (
          <DataTable caption={title} columns={columns} rows={rows} rowKey={({ uid }) => uid} />
        )}
      </PagedList>
    </Section>
  );
}

export function Members(): ReactNode {
  const uid = useSearchParams()[0].get('member');
  return uid ? <Member key={uid} uid={uid} /> : <MemberSearch />;
}
