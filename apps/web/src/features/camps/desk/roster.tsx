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
import { donationsIn, RosterRows } from './roster-rows';

export function Roster({ campId, open }: { campId: string; open: boolean }): ReactNode {
  const { t } = useTranslation('camps');
  /** With `roster` it is a preview, and without it the result. */
  const [shown, setShown] = useState<{ report: RosterReport; roster?: File }>();
  const work = useAction((step: () => Promise<void>) => step());

  async function preview(picked: File): Promise<void> {
    setShown(undefined);
    // A copy, so that what is imported is what was previewed, even if the file is saved again.
    const roster = new File([await picked.arrayBuffer()], picked.name);
    setShown({ roster, report: await send('previewRoster', { campId, roster }) });
  }
  async function confirm(): Promise<void> {
    setShown({ report: await send('importRoster', { campId, roster: shown?.roster }) });
  }
  async function download(): Promise<void> {
    saveFile(await ask('exportRoster', { campId }), 'camp-roster.csv');
  }

  const count = shown ? donationsIn(shown.report) : 0;
  return (
    <Section title={t('roster.title')}>
      <p className="muted">{t('roster.text', { rows: formatNumber(MAX_ROSTER_ROWS) })}</p>
      <div className="actions">
        {open && (
          <FileButton
            icon={FileUp}
            label={t('roster.choose')}
            accept=".csv,.tsv,.txt,.xlsx"
            onFile={(file) => work.run(() => preview(file))}
          />
        )}
        <Button variant="secondary" size="small" icon={Download} onClick={() => work.run(download)}>
          {t('roster.export')}
        </Button>
      </div>
      {work.busy && <LoadingOverlay />}
      <FailureNotice failure={work.failure} />
      {shown && (
        <>
          <Notice tone={shown.roster ? 'neutral' : 'success'} announce>
            {shown.roster
              ? t('roster.preview', { name: shown.roster.name })
              : t('roster.imported', { count })}
          </Notice>
          <RosterRows report={shown.report} />
          {shown.roster && count > 0 && (
            <Button variant="positive" onClick={() => work.run(confirm)}>
              {t('roster.confirm', { count })}
            </Button>
          )}
        </>
      )}
    </Section>
  );
}
