import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { UNVERIFIED_ALERTS } from '@veersetu/domain/requests/limits';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { useAction } from '../../../api/use-action';
import { DocumentField } from '../../../forms/document-field';
import { Form } from '../../../forms/form';
import { SubmitButton } from '../../../forms/submit-button';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { Section } from '../../../ui/section';

/** How a request that was filed without the hospital's form gets one, or someone's word instead. */
export function AddForm({ request: { rid, mayVouch } }: { request: RequestView }): ReactNode {
  const { t } = useTranslation('request');
  const form = useForm<{ hosBTF: File }>();
  const vouch = useAction(() => send('vouchForRequest', { rid }));
  return (
    <Section title={t('addForm.title')}>
      <p>{t('addForm.text', { count: UNVERIFIED_ALERTS })}</p>
      <Form form={form} onSubmit={(values) => send('amendRequest', { ...values, rid })}>
        <DocumentField name="hosBTF" label={t('form.document')} />
        <SubmitButton>{t('addForm.submit')}</SubmitButton>
      </Form>
      {mayVouch && (
        <Button variant="secondary" busy={vouch.busy} onClick={() => vouch.run()}>
          {t('addForm.vouch')}
        </Button>
      )}
      <FailureNotice failure={vouch.failure} />
    </Section>
  );
}
