import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { ORGANIZATION_TYPES } from '@veersetu/domain/partners/applications';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Sent } from '../../api/call-types';
import { send } from '../../api/send';
import { AddressFields } from '../../forms/address-fields';
import { EmailField, PhoneField } from '../../forms/contact-fields';
import { FormSection } from '../../forms/form-section';
import { SelectField, TextField } from '../../forms/text-field';
import { VERBATIM } from '../../forms/text-input';
import { addEmailPath } from '../../session/earlier-account';
import { useAccount } from '../../session/use-session';
import { Notice } from '../../ui/notice';
import { RegistrationPage } from './registration-page';

export default function OrganizationFormPage(): ReactNode {
  const { t } = useTranslation('applications');
  const form = useForm<Sent<'registerOrganization'>>();
  const hasNoEmail = useAccount().data?.email === '';
  return (
    <RegistrationPage
      name="organizationForm"
      form={form}
      onApply={(values) => send('registerOrganization', values)}
    >
      {hasNoEmail && (
        <Notice tone="warning">
          <p>{t('needsEmail')}</p>
          <Link to={addEmailPath()}>{t('addEmail')}</Link>
        </Notice>
      )}
      <FormSection title={t('kinds.organization')}>
        <TextField
          name="org"
          label={t('facts.organization')}
          autoComplete="organization"
          maxLength={MAX_LENGTH.hospital}
        />
        <SelectField
          name="orgType"
          label={t('facts.type')}
          placeholder={t('organizationForm.chooseType')}
          options={ORGANIZATION_TYPES.map((value) => ({ value, label: t(`types.${value}`) }))}
        />
        <TextField
          name="san"
          label={t('facts.registration')}
          hint={t('organizationForm.registrationHint')}
          autoComplete="off"
          maxLength={MAX_LENGTH.name}
          {...VERBATIM}
        />
        <TextField name="regDate" type="date" label={t('facts.registeredOn')} />
      </FormSection>
      <FormSection title={t('organizationForm.reach')}>
        <AddressFields label={t('facts.address')} />
        <PhoneField name="orgPhn" landline hint={t('organizationForm.phoneHint')} />
        <EmailField name="orgMail" hint={t('organizationForm.emailHint')} />
      </FormSection>
    </RegistrationPage>
  );
}
