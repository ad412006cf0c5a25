import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Sent } from '../../api/call-types';
import { send } from '../../api/send';
import { pathTo } from '../../app/path-to';
import { DraftNotice } from '../../drafts/draft-notice';
import { useDraft } from '../../drafts/use-draft';
import { EmailField, PhoneField } from '../../forms/contact-fields';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { TextAreaField, TextField } from '../../forms/text-field';
import { usePopup } from '../../popups/use-popup';
import { useSignedIn } from '../../session/use-session';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';
import { ContactDetails } from './contact-details';

export default function ContactPage(): ReactNode {
  const { t } = useTranslation(['support', 'common']);
  const form = useForm<Sent<'contactTeam'>>({
    defaultValues: { fn: '', ln: '', pn: '', ea: '', text: '' },
  });
  const draft = useDraft('contact', form);
  const signedIn = useSignedIn();
  const popup = usePopup();

  async function submit(values: Sent<'contactTeam'>): Promise<void> {
    await send('contactTeam', values);
    draft.startAgain();
    popup({ tone: 'success', title: t('common:done'), text: t('contact.sent') });
  }

  return (
    <Page wide title={t('contact.title')} lead={t('contact.lead')}>
      <div className="with-aside">
        <Section title={t('contact.write')}>
          <Form form={form} onSubmit={submit}>
            <DraftNotice draft={draft} />
            <div className="pair">
              <TextField
                name="fn"
                label={t('contact.firstName')}
                autoComplete="given-name"
                maxLength={MAX_LENGTH.name}
              />
              <TextField
                name="ln"
                label={t('contact.lastName')}
                autoComplete="family-name"
                maxLength={MAX_LENGTH.name}
              />
            </div>
            <div className="pair">
              <PhoneField name="pn" landline />
              <EmailField name="ea" optional />
            </div>
            <TextAreaField
              name="text"
              optional
              label={t('contact.message')}
              maxLength={MAX_LENGTH.note}
            />
            <SubmitButton icon={Send}>{t('send')}</SubmitButton>
          </Form>
        </Section>
        <div className="stack">
          <Notice tone="warning" title={t('contact.urgent')}>
            <p>
              {t('contact.urgentText')}{' '}
              <Link to={pathTo(signedIn ? 'bloodRequest' : 'emergency')}>
                {t('common:askForBlood')}
              </Link>
            </p>
          </Notice>
          <ContactDetails />
        </div>
      </div>
    </Page>
  );
}
