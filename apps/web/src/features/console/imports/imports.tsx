import type { DonorImportView } from '@veersetu/contracts/calls/donor-imports';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask, send } from '../../../api/send';
import { useCall } from '../../../api/use-call';
import { formatNumber, formatTime } from '../../../i18n/format';
import { Badge } from '../../../ui/badge';
import { ConfirmedButton } from '../../../ui/confirmed-button';
import { EmptyState } from '../../../ui/empty-state';
import { Facts } from '../../../ui/facts';
import { PagedList, usePager } from '../../../ui/paged-list';
import { saveFile } from '../../../ui/save-file';
import { Section } from '../../../ui/section';
import { ActionButton } from '../../../ui/action-button';
import { LIVE } from '../tabs';
import { ListImport } from './list-import';
import { NewImport } from './new-import';

function PastImport({ past }: { past: DonorImportView }): ReactNode {
  const { t } = useTranslation('console');
  const { id, mailsWaiting, linksOpen } = past;
  const download = async (): Promise<void> =>
    saveFile(await ask('exportInvitationLinks', { id }), 'invitation-links.csv');
  return (
    <li className="card stack">
      <div className="cluster spread">
        <h3 className="subheading">{past.source ?? t('imports.unnamed')}</h3>
        <span className="muted small">{formatTime(past.createdAt)}</span>
      </div>
      <Facts
        figures
        items={[
          [t('imports.invited'), formatNumber(past.byMail + past.byLink)],
          [t('imports.joined'), formatNumber(past.joined)],
          [t('imports.declined'), formatNumber(past.declined)],
        ]}
      />
      {past.unanswered > 0 && (
        <div className="cluster">
          {mailsWaiting > 0 && (
            <Badge live>{t('imports.waiting', { number: formatNumber(mailsWaiting) })}</Badge>
          )}
          {linksOpen > 0 && (
            <ActionButton icon={Download} act={download}>
              {t('imports.links', { number: formatNumber(linksOpen) })}
            </ActionButton>
          )}
          <ConfirmedButton
            variant="quiet"
            label={t('imports.withdraw')}
            question={t('imports.withdrawQuestion')}
            text={t('imports.withdrawText')}
            onConfirm={() => send('withdrawImport', { id })}
          />
        </div>
      )}
    </li>
  );
}

export function Imports(): ReactNode {
  const { t } = useTranslation('console');
  const pager = usePager();
  const imports = useCall('listDonorImports', pager.paging, LIVE);
  return (
    <>
      <NewImport />
      <Section plain title={t('imports.past')}>
        <PagedList query={imports} pager={pager} empty={<EmptyState title={t('imports.none')} />}>
          {(items) => (
            <ul className="stack">
              {items.map((past) => (
                <PastImport key={past.id} past={past} />
              ))}
            </ul>
          )}
        </PagedList>
      </Section>
      <ListImport list="centres" />
      <ListImport list="hospitals" />
    </>
  );
}
