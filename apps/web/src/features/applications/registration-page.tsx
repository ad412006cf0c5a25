import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { pathTo } from '../../app/path-to';
import { HASHES } from '../../app/timings';
import { useHash } from '../../app/use-hash';
import { DraftNotice } from '../../drafts/draft-notice';
import { useDraft } from '../../drafts/use-draft';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { useDone } from '../../popups/use-done';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';

interface Props<Values extends FieldValues> {
  name: 'organizationForm' | 'campForm';
  form: UseFormReturn<Values>;
  onApply: (values: Values) => Promise<unknown>;
  children: ReactNode;
}

/** What the two registration forms share. */
export function RegistrationPage<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { name, form, onApply, children } = props;
  const { t } = useTranslation('applications');
  const draft = useDraft(name, form);
  const done = useDone();
  useHash(HASHES[name]);

  async function submit(values: Values): Promise<void> {
    await onApply(values);
    draft.drop();
    done(t('submitted'));
  }

  return (
    <Page title={t(`${name}.title`)} lead={t(`${name}.lead`)}>
      <div className="cluster">
        <ButtonLink to={pathTo('applications')} variant="secondary" size="small">
          {t('mine.title')}
        </ButtonLink>
        {name === 'campForm' && (
          <ButtonLink to={pathTo('camps')} variant="secondary" size="small">
            {t('findCamp')}
          </ButtonLink>
        )}
      </div>
      <Form form={form} onSubmit={submit}>
        <DraftNotice draft={draft} />
        {children}
        <SubmitButton size="large" icon={Send} overlay={t('sending')}>
          {t('apply')}
        </SubmitButton>
      </Form>
    </Page>
  );
}
