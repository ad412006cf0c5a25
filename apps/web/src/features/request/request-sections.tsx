import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { RELATIONS } from '@veersetu/domain/requests/limits';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { BombayField } from '../../forms/bombay-field';
import { PhoneField } from '../../forms/contact-fields';
import { DocumentField } from '../../forms/document-field';
import { FormSection } from '../../forms/form-section';
import { HospitalFields } from '../../forms/hospital-fields';
import { AgeField, BirthDayField, BloodGroupField, SexField } from '../../forms/person-fields';
import { SelectField, TextField } from '../../forms/text-field';
import { NeedFields, type NeedFieldsProps } from './need-fields';
import { OutsideArea } from './outside-area';
import type { RequestValues } from './request-values';

const PLACE = { hospital: 'hospitalName', pincode: 'pinCode', city: 'cityName' };

/** A son at 2 a.m. knows his mother's age, and seldom her date of birth. */
function BirthFields(): ReactNode {
  const { t } = useTranslation('request');
  const [birthDay, age] = useWatch<RequestValues, ['patientDOB', 'patientAge']>({
    name: ['patientDOB', 'patientAge'],
  });
  return (
    <>
      <BirthDayField
        name="patientDOB"
        autoComplete="off"
        optional={Boolean(age)}
        whenEmpty={t('form.birthDayOrAge')}
      />
      {!birthDay && <AgeField name="patientAge" hint={t('form.ageInstead')} optional />}
    </>
  );
}

interface SectionProps {
  /** Asks only what the search cannot do without. */
  short?: boolean;
}

export function PatientSection({
  short,
  children,
}: SectionProps & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation('request');
  return (
    <FormSection title={t('form.patient')}>
      {children}
      <TextField
        name="patientName"
        label={t('form.patientName')}
        autoComplete="off"
        maxLength={MAX_LENGTH.name}
      />
      {short ? <AgeField name="patientAge" hint={t('form.ageHint')} /> : <BirthFields />}
      <SexField name="patientSex" />
      {!short && (
        <SelectField
          name="patientRelative"
          label={t('form.relation')}
          placeholder={t('form.choose')}
          options={RELATIONS.map((value) => ({ value, label: t(`relations.${value}`) }))}
        />
      )}
      <PhoneField name="phoneNumber" hint={t('form.phoneHint')} landline />
    </FormSection>
  );
}

export function BloodSection(props: NeedFieldsProps): ReactNode {
  const { t } = useTranslation('request');
  return (
    <FormSection title={t('form.blood')}>
      <BloodGroupField name="bloodGroup" label={t('form.group')} />
      <BombayField label={t('form.bombay')} hint={t('form.bombayHint')} />
      <NeedFields {...props} />
    </FormSection>
  );
}

export function HospitalSection({
  short,
  amending,
}: SectionProps & { amending?: boolean }): ReactNode {
  const { t } = useTranslation('request');
  const pinCode = useWatch<RequestValues, 'pinCode'>({ name: 'pinCode' });
  return (
    <FormSection title={t('form.hospital')}>
      <HospitalFields names={PLACE} short={short} />
      <OutsideArea pinCode={pinCode} />
      <TextField name="ward" label={t('form.ward')} maxLength={MAX_LENGTH.name} optional />
      <DocumentField
        name="hosBTF"
        label={t(amending ? 'amend.newForm' : 'form.document')}
        hint={t(short ? 'form.documentLater' : 'form.documentHint')}
        optional={short ?? amending}
      />
    </FormSection>
  );
}
