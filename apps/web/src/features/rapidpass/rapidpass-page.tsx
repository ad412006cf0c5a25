import { ASKED_GIFTS } from '@veersetu/domain/blood/components';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { Zap } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Sent } from '../../api/call-types';
import { refusal } from '../../api/failure';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import mail from '../../art/mail.svg';
import ticket from '../../art/rapidpass.svg';
import { DraftNotice } from '../../drafts/draft-notice';
import { useDraft } from '../../drafts/use-draft';
import { DocumentField } from '../../forms/document-field';
import { Form } from '../../forms/form';
import { FormSection } from '../../forms/form-section';
import { HospitalFields } from '../../forms/hospital-fields';
import { BloodGroupField } from '../../forms/person-fields';
import { SubmitButton } from '../../forms/submit-button';
import { TextField } from '../../forms/text-field';
import { formatDay } from '../../i18n/format';
import { useSignedIn, useAccount } from '../../session/use-session';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Outcome } from '../../ui/outcome';
import { Page } from '../../ui/page';
import { ContactField } from '../auth/contact-field';
import { BARRIER_CODES } from '../pledge/closed';
import { useProfile } from '../profile/use-profile';

type Values = Sent<'applyForRapidPass'>;

const CONTACT = { phone: 'veerPhone', email: 'veerEmail' };
const PLACE = { hospital: 'hospitalName', pincode: 'pinCode', city: 'cityName' };

function RapidPassForm({ onApplied }: { onApplied: () => void }): ReactNode {
  const { t } = useTranslation('rapidpass');
  const signedIn = useSignedIn();
  const profile = useProfile().data;
  const form = useForm<Values>();
  const ownPhone = useAccount().data?.phone;
  const usesPhone = Boolean(useWatch({ control: form.control, name: 'veerPhone' }));
  const draft = useDraft('rapidpass', form);
  const { getValues, setValue } = form;

  useEffect(() => {
    const known = {
      veerName: profile?.name,
      veerEmail: profile?.email,
      veerPhone: profile?.email ? undefined : (ownPhone ?? undefined),
      bloodGroup: profile?.bloodGroup,
      pinCode: profile?.pincode,
      cityName: profile?.city,
    };
    for (const [name, value] of Object.entries(known) as [keyof typeof known, string?][]) {
      if (value && !getValues(name)) setValue(name, value);
    }
  }, [profile, ownPhone, getValues, setValue]);

  async function submit(values: Values): Promise<void> {
    const reply = await send('applyForRapidPass', values);
    if (reply.code !== 'APPLIED') throw refusal(reply);
    draft.drop();
    onApplied();
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      codeFields={{ MEMBER_UNKNOWN: usesPhone ? 'veerPhone' : 'veerEmail' }}
    >
      <DraftNotice draft={draft} />
      {!signedIn && <Notice>{t('visitor')}</Notice>}
      {profile?.complete === false && <Notice tone="warning">{t('incomplete')}</Notice>}
      <FormSection title={t('you')}>
        <TextField
          name="veerName"
          label={t('name')}
          autoComplete="name"
          maxLength={MAX_LENGTH.name}
        />
        <ContactField names={CONTACT} hint={t('contactHint')} />
        <BloodGroupField name="bloodGroup" />
        <DocumentField name="bloodTestReport" label={t('report')} hint={t('reportHint')} />
      </FormSection>
      <FormSection title={t('where')}>
        <HospitalFields names={PLACE} />
      </FormSection>
      <SubmitButton size="large" icon={Zap} overlay={t('sending')}>
        {t('submit')}
      </SubmitButton>
    </Form>
  );
}

/** A member who can give nothing today hears so before the form, and not after the health check. */
function CannotGiveNow(): ReactNode {
  const { t } = useTranslation('pledge');
  const today = useCall('getDonorStatus', useSignedIn() ? {} : undefined).data?.eligibility;
  const barred = Object.values(today ?? {}).filter((it) => !it.eligible);
  const [soonest] = barred.toSorted((a, b) => (a.from ?? 'never').localeCompare(b.from ?? 'never'));
  if (!soonest || barred.length < ASKED_GIFTS.length) return null;
  return (
    <Notice tone="warning" title={t(`closed.because.${BARRIER_CODES[soonest.barrier]}`)}>
      {soonest.from && t('closed.from', { day: formatDay(soonest.from) })}
    </Notice>
  );
}

export default function RapidPassPage(): ReactNode {
  const { t } = useTranslation(['rapidpass', 'common']);
  const [applied, setApplied] = useState(false);
  return applied ? (
    <Outcome picture={mail} title={t('applied')} text={t('appliedText')}>
      <ButtonLink to={pathTo('login')} variant="secondary">
        {t('common:goHome')}
      </ButtonLink>
    </Outcome>
  ) : (
    <Page title={t('common:nav.rapidPass')}>
      <div className="media">
        <img src={ticket} alt="" width={96} height={96} />
        <p>{t('lead')}</p>
      </div>
      <CannotGiveNow />
      <RapidPassForm onApplied={() => setApplied(true)} />
    </Page>
  );
}
