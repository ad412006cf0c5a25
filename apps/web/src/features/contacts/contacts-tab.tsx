import type { HelplineContact } from '@veersetu/contracts/calls/helpline-contacts';
import { formatPhone } from '@veersetu/domain/input/phone';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '../../api/send';
import { useCall } from '../../api/use-call';
import { formatDay, groupNeeded } from '../../i18n/format';
import { ActionButton } from '../../ui/action-button';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { DataTable, type Column } from '../../ui/data-table';
import { EmptyState } from '../../ui/empty-state';
import { PagedList } from '../../ui/paged-list';
import { saveFile } from '../../ui/save-file';
import { SearchBox } from '../../ui/search-box';
import { useSearched } from '../../ui/use-listing';
import type { TabProps } from '../workspace/tabs';
import { ContactActions } from './contact-actions';
import { ContactDialog } from './contact-dialog';
import { ContactImport } from './contact-import';

export default function ContactsTab({ partner }: TabProps): ReactNode {
  const { t } = useTranslation(['contacts', 'common']);
  const { partnerId } = partner;
  const [q, search, pager] = useSearched(t('search'), t('searchHint'));
  const query = useCall('listContacts', { partnerId, q, ...pager.paging }, { keepPrevious: true });
  const [doing, setDoing] = useState<'add' | 'import'>();
  const close = (): void => setDoing(undefined);

  if (doing === 'import') return <ContactImport partnerId={partnerId} onClose={close} />;
  const columns: Column<HelplineContact>[] = [
    { heading: t('name'), cell: ({ name }) => name },
    {
      heading: t('mobile'),
      cell: ({ phone, wrongNumber }) => (
        <span className="cluster tags">
          {formatPhone(phone)}
          {wrongNumber && <Badge tone="warning">{t('wrongNumber')}</Badge>}
        </span>
      ),
    },
    {
      heading: t('group'),
      cell: ({ bloodGroup, bombay }) =>
        bloodGroup ? groupNeeded({ bloodGroup, bombay }) : t('unknown'),
    },
    {
      heading: t('lastDonation'),
      cell: ({ lastDonation, lastDonationUnread }) =>
        lastDonationUnread ? (
          <Badge tone="warning">{t('unread')}</Badge>
        ) : (
          lastDonation && formatDay(lastDonation)
        ),
    },
    { heading: t('place'), cell: ({ city, pincode }) => [city, pincode].filter(Boolean).join(' ') },
    {
      heading: t('actions'),
      cell: (contact) => <ContactActions partner={partner} contact={contact} />,
    },
  ];
  return (
    <div className="stack">
      <div className="cluster spread">
        <SearchBox field={search} />
        <div className="actions">
          <Button size="small" onClick={() => setDoing('import')}>
            {t('import.action')}
          </Button>
          <Button variant="secondary" size="small" onClick={() => setDoing('add')}>
            {t('add')}
          </Button>
          {partner.standing === 'owner' && (
            <ActionButton
              act={async () => saveFile(await ask('exportContacts', { partnerId }), 'contacts.csv')}
            >
              {t('export')}
            </ActionButton>
          )}
        </div>
      </div>
      <PagedList
        query={query}
        pager={pager}
        empty={<EmptyState title={t(q ? 'noMatch' : 'none')} text={t('lead')} />}
      >
        {(contacts) => (
          <DataTable
            caption={t('title')}
            columns={columns}
            rows={contacts}
            rowKey={({ id }) => id}
          />
        )}
      </PagedList>
      {doing === 'add' && <ContactDialog partnerId={partnerId} onClose={close} />}
    </div>
  );
}
