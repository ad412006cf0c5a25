import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask, send } from '../../../api/send';
import { useAction } from '../../../api/use-action';
import { FileButton } from '../../../forms/file-button';
import { usePlainField } from '../../../forms/use-plain-field';
import { TextInput } from '../../../forms/text-input';
import { formatNumber } from '../../../i18n/format';
import { usePopup } from '../../../popups/use-popup';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { LoadingOverlay } from '../../../ui/loading';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { ColumnsStep } from '../../spreadsheets/columns-step';
import { Remarks } from '../../spreadsheets/remarks';
import { useTableImport } from '../../spreadsheets/use-table-import';

/** Replaces the list of blood centres or of hospitals. */
export function ListImport({ list }: { list: 'centres' | 'hospitals' }): ReactNode {
  const { t } = useTranslation(['console', 'common', 'spreadsheets']);
  const popup = usePopup();
  const date = usePlainField(t('lists.date'), '', t('lists.dateHint'));
  const flow = useTableImport((table, answers) =>
    ask('importList', { list, table, ...answers, dryRun: true }),
  );
  const work = useAction((step: () => Promise<void>) => step());
  const { file: table, answers, report } = flow.progress ?? {};

  async function replace(): Promise<void> {
    await send('importList', { list, table, ...answers, date: date.value, skipBadRows: true });
    flow.reset();
    popup({ tone: 'success', title: t('common:done'), text: t('lists.replaced') });
  }

  return (
    <Section title={t(`lists.${list}.title`)}>
      {!table && (
        <>
          <p className="muted">{t(`lists.${list}.lead`)}</p>
          <div className="actions">
            <FileButton
              icon={FileUp}
              label={t(`lists.${list}.choose`)}
              accept=".csv,.tsv,.txt,.xlsx"
              onFile={(file) => work.run(() => flow.start(file))}
            />
          </div>
        </>
      )}
      {table && !report && <ColumnsStep kind={list} flow={flow} />}
      {report && (
        <>
          <Notice announce>
            {t('lists.plan', {
              usable: formatNumber(report.usable),
              bad: formatNumber(report.badRows),
            })}
          </Notice>
          <ul className="small">
            {report.sample.map(({ name, city, pinCode }, index) => (
              <li key={index}>{[name, city, pinCode].filter(Boolean).join(', ')}</li>
            ))}
          </ul>
          <Remarks report={report} />
          {list === 'centres' && (
            <TextInput field={{ ...date, optional: true }} className="input-short" />
          )}
          <div className="actions">
            {report.usable > 0 && (
              <Button onClick={() => work.run(replace)}>{t('lists.replace')}</Button>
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
