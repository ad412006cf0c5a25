import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { ORGANIZER_TYPES } from '@veersetu/domain/partners/applications';
import { useEffect, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import type { Sent } from '../../api/call-types';
import { send } from '../../api/send';
import { AddressFields } from '../../forms/address-fields';
import { checkFutureDay } from '../../forms/checks';
import { ChoiceField } from '../../forms/choice-field';
import { PhoneField } from '../../forms/contact-fields';
import { FormSection } from '../../forms/form-section';
import { TextField } from '../../forms/text-field';
import { useProfile } from '../profile/use-profile';
import { useMyPartners, worksFor } from '../workspace/use-my-partners';
import { RegistrationPage } from './registration-page';

const OWN_NAME = 'none';

export default function CampFormPage(): ReactNode {
  const { t } = useTranslation('applications');
  const [search] = useSearchParams();
  const form = useForm<Sent<'registerCamp'>>({
    defaultValues: { partnerId: search.get('for') ?? undefined },
  });
  const { control, getValues, setValue } = form;
  const hosts = useMyPartners().data?.items.filter(worksFor) ?? [];
  const profile = useProfile().data;
  const volunteers = useWatch({ control, name: 'orgerType' }) === 'VOLUNTEER';

  useEffect(() => {
    if (profile?.name && !getValues('orgerName')) setValue('orgerName', profile.name);
    if (profile?.phone && !getValues('orgerPhn')) setValue('orgerPhn', profile.phone);
  }, [profile, getValues, setValue]);

  return (
    <RegistrationPage
      name="campForm"
      form={form}
      onApply={({ centre, partnerId, ...values }) =>
        send(
          'registerCamp',
          volunteers
            ? values
            : { ...values, centre, partnerId: partnerId === OWN_NAME ? null : partnerId },
        )
      }
    >
      <FormSection title={t('campForm.you')}>
        <ChoiceField
          name="orgerType"
          label={t('campForm.type')}
          options={ORGANIZER_TYPES.map((value) => ({
            value,
            label: t(`campForm.${value}.label`),
            hint: t(`campForm.${value}.hint`),
          }))}
        />
        {!volunteers && hosts.length > 0 && (
          <ChoiceField
            name="partnerId"
            label={t('campForm.host')}
            options={[
              ...hosts.map(({ partnerId, name }) => ({ value: partnerId, label: name })),
              { value: OWN_NAME, label: t('campForm.ownName') },
            ]}
          />
        )}
        <TextField
          name="orgerName"
          label={t('campForm.name')}
          autoComplete="name"
          maxLength={MAX_LENGTH.name}
        />
        <PhoneField name="orgerPhn" landline hint={t('campForm.phoneHint')} />
      </FormSection>
      <FormSection title={t('campForm.whereAndWhen')}>
        <AddressFields label={t(volunteers ? 'campForm.area' : 'campForm.venue')} />
        <TextField name="campDate" type="date" label={t('facts.campDate')} check={checkFutureDay} />
        {!volunteers && (
          <TextField
            name="centre"
            optional
            label={t('facts.centre')}
            hint={t('campForm.centreHint')}
            autoComplete="off"
            maxLength={MAX_LENGTH.hospital}
          />
        )}
      </FormSection>
    </RegistrationPage>
  );
}
