import type { RosterReport } from '@veersetu/contracts/calls/camp-desk';
import { MAX_ROSTER_ROWS } from '@veersetu/domain/camps/camps';
import { Download, FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask, send } from '../../../api/send';
import { useAction } from '../../../api/use-action';
import { FileButton } from '../../../forms/file-button';
import { formatNumber } from '../../../i18n/format';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { LoadingOverlay } from '../../../ui/loading';
import { Notice } from '../../../ui/notice';
import { saveFile } from '../../../ui/save-file';
import { Section } from '../../../ui/section';
import { ColumnsStep } from '../../spreadsheets/columns-step';
import { useTableImport } from '../../spreadsheets/use-table-import';
import { donationsIn, RosterRows } from './roster-rows';

export function Roster({ campId, open }: { campId: string; open: boolean }): ReactNode {
  const { t } = useTranslation(['camps', 'common', 'spreadsheets']);
  const flow = useTableImport((roster, answers) =>
    ask('previewRoster', { campId, roster, ...answers }),
  );
  const [result, setResult] = useState<RosterReport>();
  const work = useAction((step: () => Promise<void>) => step());
  const { file: roster, answers, report: plan } = flow.progress ?? {};

  async function start(file: File): Promise<void> {
    setResult(undefined);
    await flow.start(file);
  }
  async function confirm(): Promise<void> {
    setResult(await send('importRoster', { campId, roster, ...answers }));
    flow.reset();
  }
  async function download(): Promise<void> {
    saveFile(await ask('exportRoster', { campId }), 'camp-roster.csv');
  }

  const shown = plan ?? result;
  const count = shown ? donationsIn(shown) : 0;
  return (
    <Section title={t('roster.title')}>
      <p className="muted">{t('roster.text', { rows: formatNumber(MAX_ROSTER_ROWS) })}</p>
      <div className="actions">
        {open && (
          <FileButton
            icon={FileUp}
            label={t('roster.choose')}
            accept=".csv,.tsv,.txt,.xlsx"
            onFile={(file) => work.run(() => start(file))}
          />
        )}
        <Button variant="secondary" size="small" icon={Download} onClick={() => work.run(download)}>
          {t('roster.export')}
        </Button>
      </div>
      {work.busy && <LoadingOverlay />}
      <FailureNotice failure={work.failure} />
      {roster && !plan && <ColumnsStep kind="roster" flow={flow} />}
      {shown && (
        <>
          <Notice tone={plan ? 'neutral' : 'success'} announce>
            {plan ? t('roster.preview', { name: roster?.name }) : t('roster.imported', { count })}
          </Notice>
          <RosterRows report={shown} />
        </>
      )}
      {plan && (
        <div className="actions">
          {count > 0 && (
            <Button variant="positive" onClick={() => work.run(confirm)}>
              {t('roster.confirm', { count })}
            </Button>
          )}
          <Button variant="secondary" onClick={flow.backToColumns}>
            {t('common:goBack')}
          </Button>
        </div>
      )}
    </Section>
  );
}
