import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { ISSUE_CATEGORIES } from '@veersetu/domain/messages/messages';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Sent } from '../../api/call-types';
import { send } from '../../api/send';
import { DraftNotice } from '../../drafts/draft-notice';
import { useDraft } from '../../drafts/use-draft';
import { AddressFields } from '../../forms/address-fields';
import { Form } from '../../forms/form';
import { FormSection } from '../../forms/form-section';
import { SubmitButton } from '../../forms/submit-button';
import { SelectField, TextAreaField, TextField } from '../../forms/text-field';
import { useDone } from '../../popups/use-done';
import { Page } from '../../ui/page';
import { Gallery } from './gallery';

export default function ReportPage(): ReactNode {
  const { t } = useTranslation('support');
  const form = useForm<Sent<'reportIssue'>>();
  const draft = useDraft('report', form);
  const done = useDone();

  async function submit(values: Sent<'reportIssue'>): Promise<void> {
    await send('reportIssue', values);
    draft.drop();
    done(t('report.sent'));
  }

  return (
    <Page title={t('report.title')} lead={t('report.lead')}>
      <Gallery />
      <Form form={form} onSubmit={submit}>
        <DraftNotice draft={draft} />
        <FormSection title={t('report.what')}>
          <SelectField
            name="fissue"
            label={t('report.category')}
            placeholder={t('report.choose')}
            options={ISSUE_CATEGORIES.map((value) => ({ value, label: t(`categories.${value}`) }))}
          />
          <TextAreaField name="eissue" label={t('report.explain')} maxLength={MAX_LENGTH.note} />
        </FormSection>
        <FormSection title={t('report.where')}>
          <TextField
            name="org"
            label={t('report.organization')}
            autoComplete="off"
            maxLength={MAX_LENGTH.hospital}
          />
          <AddressFields label={t('report.address')} />
        </FormSection>
        <SubmitButton size="large" icon={Send} overlay={t('report.sending')}>
          {t('send')}
        </SubmitButton>
      </Form>
    </Page>
  );
}
