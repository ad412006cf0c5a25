import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { formatPhone } from '@veersetu/domain/input/phone';
import { ALERT_CAP } from '@veersetu/domain/matching/limits';
import type { Day } from '@veersetu/domain/time/days';
import { DAY } from '@veersetu/domain/time/durations';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Answer } from '../../api/call-types';
import { ask } from '../../api/send';
import { useCall } from '../../api/use-call';
import { PATHS } from '../../app/paths';
import { DraftNotice } from '../../drafts/draft-notice';
import { useDraft } from '../../drafts/use-draft';
import { checkPastDay } from '../../forms/checks';
import { CheckField } from '../../forms/choice-field';
import { PhoneField } from '../../forms/contact-fields';
import { Form } from '../../forms/form';
import { FormSection } from '../../forms/form-section';
import { BirthDayField, BloodGroupField, SexField, withSlashes } from '../../forms/person-fields';
import { BombayField } from '../../forms/bombay-field';
import { PlaceFields } from '../../forms/place-fields';
import { SubmitButton } from '../../forms/submit-button';
import { TextField } from '../../forms/text-field';
import { currentLanguage } from '../../i18n/i18n';
import { signIn } from '../../session/session';
import { usePrivacy } from '../../session/use-session';

interface Props {
  token: string;
  invited: Answer<'getInvitation'>;
  onJoined: () => void;
}

const dayFirst = (day: Day | null): string => day?.split('-').reverse().join('/') ?? '';

export function ConsentForm({ token, invited, onJoined }: Props): ReactNode {
  const { t } = useTranslation(['invitation', 'common']);
  const account = useCall('getMyAccount', invited.needsSignIn ? {} : undefined).data;
  const { email, phone } = (invited.needsSignIn ? account : invited) ?? {};
  const contact = email?.length ? email : phone && formatPhone(phone);
  const form = useForm({
    defaultValues: {
      name: invited.name,
      phone: invited.phone ?? '',
      bloodGroup: invited.bloodGroup ?? '',
      bombay: invited.bombay ?? false,
      birthDay: dayFirst(invited.birthDay),
      sex: invited.sex ?? '',
      pincode: invited.pincode ?? '',
      city: invited.city ?? '',
      lastDonation: dayFirst(invited.lastDonation),
      consent: false,
    },
  });

  const privacy = usePrivacy();
  const draft = useDraft('invitation', form, token);

  async function submit(): Promise<void> {
    const language = currentLanguage();
    const { session } = await ask('acceptInvitation', {
      ...form.getValues(),
      token,
      language,
      mine: true,
    });
    draft.drop();
    onJoined();
    if (session) signIn(session);
    else privacy.retry();
  }

  return (
    <Form form={form} onSubmit={submit}>
      <DraftNotice draft={draft} />
      <FormSection title={t('details')}>
        <TextField
          name="name"
          label={t('common:fields.name')}
          autoComplete="name"
          maxLength={MAX_LENGTH.name}
        />
        <PhoneField name="phone" hint={t('phoneHint')} />
        <BloodGroupField name="bloodGroup" />
        <BombayField label={t('bombay')} hint={t('bombayHint')} />
        <BirthDayField name="birthDay" autoComplete="bday" />
        <SexField name="sex" />
        <PlaceFields names={{ pincode: 'pincode', city: 'city' }} own />
        <TextField
          name="lastDonation"
          label={t('lastDonation')}
          hint={t('lastDonationHint')}
          inputMode="numeric"
          autoComplete="off"
          className="input-short"
          check={checkPastDay}
          tidy={withSlashes}
          optional
        />
      </FormSection>
      <FormSection title={t('consent.title')}>
        <p>
          {t('consent.text', {
            contact: contact ?? '…',
            alerts: ALERT_CAP.alerts,
            days: ALERT_CAP.period / DAY,
          })}
        </p>
        <p>
          <Link to={PATHS.privacy} target="_blank">
            {t('common:prompt.read')}
          </Link>
        </p>
        <CheckField name="consent" label={t('consent.label')} required />
      </FormSection>
      <SubmitButton size="large">{t('join')}</SubmitButton>
    </Form>
  );
}
