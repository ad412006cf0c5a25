import { MAX_IMPORTED_CONTACTS } from '@veersetu/domain/helplines/call-list';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask, send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { TickBox } from '../../forms/choices';
import { FileButton } from '../../forms/file-button';
import { usePlainField } from '../../forms/use-plain-field';
import { formatNumber } from '../../i18n/format';
import { usePopup } from '../../popups/use-popup';
import { Button } from '../../ui/button';
import { Facts } from '../../ui/facts';
import { FailureNotice } from '../../ui/failure-notice';
import { LoadingOverlay } from '../../ui/loading';
import { Section } from '../../ui/section';
import { ColumnsStep } from '../spreadsheets/columns-step';
import { Remarks } from '../spreadsheets/remarks';
import { useTableImport } from '../spreadsheets/use-table-import';

const COUNTS = ['added', 'updated', 'withoutGroup', 'neverAgain', 'badRows'] as const;

export function ContactImport({
  partnerId,
  onClose,
}: {
  partnerId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['contacts', 'common', 'spreadsheets']);
  const popup = usePopup();
  const agreed = usePlainField(t('import.agreed'), false);
  const flow = useTableImport((table, answers) =>
    ask('importContacts', { partnerId, table, ...answers, dryRun: true }),
  );
  const work = useAction((step: () => Promise<void>) => step());
  const { file: table, answers, report } = flow.progress ?? {};

  async function store(): Promise<void> {
    const { added, updated } = await send('importContacts', {
      partnerId,
      table,
      ...answers,
      agreed: agreed.value,
    });
    popup({
      tone: 'success',
      title: t('common:done'),
      text: t('import.done', { added: formatNumber(added), updated: formatNumber(updated) }),
    });
    onClose();
  }

  return (
    <Section title={t('import.action')}>
      {!table && (
        <>
          <p className="muted">{t('import.lead', { rows: formatNumber(MAX_IMPORTED_CONTACTS) })}</p>
          <div className="actions">
            <FileButton
              icon={FileUp}
              label={t('import.choose')}
              accept=".csv,.tsv,.txt,.xlsx"
              onFile={(file) => work.run(() => flow.start(file))}
            />
            <Button variant="quiet" onClick={onClose}>
              {t('common:goBack')}
            </Button>
          </div>
        </>
      )}
      {table && !report && <ColumnsStep kind="donors" flow={flow} />}
      {report && (
        <>
          <Facts
            items={COUNTS.map((count) => [
              t(`import.counts.${count}`),
              report[count] > 0 && formatNumber(report[count]),
            ])}
          />
          <Remarks report={report} />
          <TickBox field={agreed} />
          <div className="actions">
            {report.added + report.updated > 0 && (
              <Button disabled={!agreed.value} onClick={() => work.run(store)}>
                {t('import.submit')}
              </Button>
            )}
            <Button variant="secondary" onClick={flow.backToColumns}>
              {t('common:goBack')}
            </Button>
          </div>
        </>
      )}
      {work.busy && <LoadingOverlay />}
      <FailureNotice failure={work.failure} />
    </Section>
  );
}
