import type { IssuedDonation } from '@veersetu/contracts/calls/console-requests';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { formatDay } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { DataTable, type Column } from '../../ui/data-table';
import { EmptyState } from '../../ui/empty-state';
import { PagedList } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { ReissueButton } from '../certificate/reissue-button';
import { SearchBox } from '../../ui/search-box';
import { toMember } from './tabs';
import { useSearched } from '../../ui/use-listing';

function Standing({ donation }: { donation: IssuedDonation }): ReactNode {
  const { t } = useTranslation('console');
  const { vid, donorName: name } = donation;
  if (donation.revoked) return <Badge tone="danger">{t('donations.revoked')}</Badge>;
  if (!name) return <span className="muted">{t('donations.deleted')}</span>;
  return (
    <div className="cluster">
      <ButtonLink to={pathTo('certificate', { vid })} variant="secondary" size="small">
        {t('donations.view')}
      </ButtonLink>
      {donation.donor && <ReissueButton vid={vid} />}
      <ConfirmedButton
        variant="quiet"
        label={t('donations.revoke')}
        question={t('donations.revokeQuestion', { name })}
        text={t('donations.revokeText')}
        onConfirm={() => send('revokeDonation', { vid })}
      />
    </div>
  );
}

/** Everyone's confirmed donations, or one member's. */
export function Donations({ donor }: { donor?: string }): ReactNode {
  const { t } = useTranslation(['console', 'common']);
  const [typed, field, pager] = useSearched(t('donations.search'), t('donations.searchHint'));
  const vid = typed.split('/').at(-1);
  const donations = useCall('listIssuedDonations', { donor, vid, ...pager.paging });
  const title = t('tabs.donations');
  const columns: Column<IssuedDonation>[] = [
    {
      heading: t('donations.donor'),
      cell: (it) =>
        it.donor && !donor ? (
          <Link to={toMember(it.donor)}>{it.donorName}</Link>
        ) : (
          it.donorName || t('erased')
        ),
    },
    { heading: t('date'), cell: ({ date }) => formatDay(date) },
    { heading: t('kind'), cell: ({ gift }) => t(`common:gifts.${gift}`) },
    { heading: t('donations.place'), cell: ({ place }) => place },
    { heading: t('donations.certificate'), cell: (it) => <Standing donation={it} /> },
  ];
  return (
    <Section plain title={title}>
      {!donor && <SearchBox field={field} />}
      <PagedList
        query={donations}
        pager={pager}
        empty={<EmptyState title={t(vid ? 'noMatch' : 'donations.none')} />}
      >
        {(rows) => (
          <DataTable caption={title} columns={columns} rows={rows} rowKey={(it) => it.vid} />
        )}
      </PagedList>
    </Section>
  );
}
