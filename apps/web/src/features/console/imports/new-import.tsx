import { MAX_IMPORTED_DONORS } from '@veersetu/domain/accounts/invitations';
import { ownNameOf } from '@veersetu/domain/languages/languages';
import { MAX_LENGTH, MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { FileSpreadsheet, Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ask, send } from '../../../api/send';
import { useAction } from '../../../api/use-action';
import { OFFERED_LANGUAGES } from '../../../app/site-brand';
import { CheckField, ChoiceField } from '../../../forms/choice-field';
import { FieldFrame } from '../../../forms/field-frame';
import { FileButton } from '../../../forms/file-button';
import { Form } from '../../../forms/form';
import { SubmitButton } from '../../../forms/submit-button';
import { TextField } from '../../../forms/text-field';
import { useField } from '../../../forms/use-field';
import { formatNumber } from '../../../i18n/format';
import { usePopup } from '../../../popups/use-popup';
import { useSmsCodes } from '../../../session/contact';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { FailureNotice } from '../../../ui/failure-notice';
import { Section } from '../../../ui/section';
import { ColumnsStep } from '../../spreadsheets/columns-step';
import { useTableImport } from '../../spreadsheets/use-table-import';
import { ImportPlan } from './import-plan';

interface Values {
  source: string;
  language: string;
  sms: boolean;
  table: File | null;
}

function TableField(): ReactNode {
  const { t } = useTranslation(['console', 'common']);
  const field = useField<File | null>(
    {
      name: 'table',
      label: t('imports.file'),
      hint: t('imports.columns'),
      whenEmpty: t('imports.chooseFile'),
      check: (file) =>
        file && file.size > MAX_UPLOAD_BYTES ? t('common:codes.TOO_LARGE') : undefined,
    },
    'addFile',
  );
  const file = field.value;
  return (
    <FieldFrame field={field} group>
      <div className={classes('dropzone cluster spread', file && 'dropzone-filled')}>
        <div role="status" className={file ? 'media' : 'field-hint'}>
          {file && <FileSpreadsheet />}
          {file ? (
            <strong>{file.name}</strong>
          ) : (
            t('imports.fileHint', { rows: formatNumber(MAX_IMPORTED_DONORS) })
          )}
        </div>
        <FileButton
          id={field.id}
          icon={Paperclip}
          label={t('common:form.chooseFile')}
          accept=".csv,.tsv,.txt,.xlsx"
          onFile={field.set}
        />
      </div>
    </FieldFrame>
  );
}

export function NewImport(): ReactNode {
  const { t } = useTranslation(['console', 'common', 'spreadsheets']);
  const popup = usePopup();
  const canText = useSmsCodes();
  const form = useForm<Values>({
    defaultValues: { source: '', language: 'en', sms: false, table: null },
  });
  const flow = useTableImport((table, answers) =>
    ask('importDonors', { ...form.getValues(), table, ...answers, dryRun: true }),
  );
  const { file, answers, report: plan } = flow.progress ?? {};
  const invite = useAction(async () => {
    const { importId } = await send('importDonors', {
      ...form.getValues(),
      table: file,
      ...answers,
    });
    form.reset();
    flow.reset();
    popup({
      tone: 'success',
      title: t('common:done'),
      text: t(importId ? 'imports.started' : 'imports.corrected'),
    });
  });

  if (plan) {
    const count = plan.people.length;
    return (
      <ImportPlan plan={plan}>
        <FailureNotice failure={invite.failure} />
        <div className="actions">
          {count + plan.corrected > 0 && (
            <Button busy={invite.busy} onClick={() => invite.run()}>
              {count > 0
                ? t('imports.invite', { count, number: formatNumber(count) })
                : t('imports.correct')}
            </Button>
          )}
          <Button variant="secondary" onClick={flow.backToColumns}>
            {t('common:goBack')}
          </Button>
        </div>
      </ImportPlan>
    );
  }
  if (file) {
    return (
      <Section title={t('imports.title')}>
        <ColumnsStep kind="donors" flow={flow} />
      </Section>
    );
  }
  return (
    <Section title={t('imports.title')}>
      <p className="muted">{t('imports.lead')}</p>
      <Form
        form={form}
        codeFields={{ UNREADABLE_TABLE: 'table' }}
        onSubmit={({ table }) => table && flow.start(table)}
      >
        <div className="pair">
          <TextField
            name="source"
            label={t('imports.source')}
            hint={t('imports.sourceHint')}
            maxLength={MAX_LENGTH.name}
            autoComplete="off"
          />
          <ChoiceField
            name="language"
            label={t('imports.language')}
            hint={t('imports.languageHint')}
            layout="tiles"
            options={OFFERED_LANGUAGES.map((value) => ({ value, label: ownNameOf(value) }))}
          />
        </div>
        <TableField />
        {canText && <CheckField name="sms" label={t('imports.sms')} />}
        <div className="actions">
          <SubmitButton>{t('imports.check')}</SubmitButton>
        </div>
      </Form>
    </Section>
  );
}
