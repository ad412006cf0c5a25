import { SEXES } from '@veersetu/domain/accounts/person';
import { COMPONENTS } from '@veersetu/domain/blood/components';
import { termsOfSearch } from '@veersetu/domain/input/search-terms';
import { parseBloodGroup } from '@veersetu/domain/input/blood-group';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { parseWholeNumber } from '@veersetu/domain/input/text';
import { MAX_CASE_UNITS, NEEDED_BY } from '@veersetu/domain/requests/limits';
import { after, HOUR } from '@veersetu/domain/time/durations';
import { useEffect, useRef, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { useParam } from '../../app/use-param';
import { BombayField } from '../../forms/bombay-field';
import { checkWith } from '../../forms/checks';
import { CheckField } from '../../forms/choice-field';
import { PhoneField } from '../../forms/contact-fields';
import { Form } from '../../forms/form';
import { HospitalFields } from '../../forms/hospital-fields';
import { AgeField } from '../../forms/person-fields';
import { SubmitButton } from '../../forms/submit-button';
import { SelectField, TextField } from '../../forms/text-field';
import { useSettled } from '../../forms/use-settled';
import { groupNeeded } from '../../i18n/format';
import { classes } from '../../ui/classes';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { OutsideArea } from '../request/outside-area';
import styles from './cases.module.css';

const EMPTY = {
  ...{ patientName: '', patientAge: '', patientSex: '', phoneNumber: '' },
  ...{ bloodGroup: '', bloodType: '', bloodUnit: '', hours: '' },
  ...{ hospitalName: '', pinCode: '', cityName: '', ward: '', anyGroup: false, bombay: false },
};

/** Two volunteers often take calls from one family. */
function SameName({ partnerId, name }: { partnerId: string; name: string }): ReactNode {
  const { t } = useTranslation('cases');
  const q = useSettled(name.trim());
  const { data } = useCall(
    'listCases',
    termsOfSearch(q).length > 0 ? { partnerId, q, show: 'open', limit: 3 } : undefined,
  );
  if (!data?.total) return null;
  return (
    <Notice tone="warning" title={t('filing.already')}>
      {data.items.map(({ rid, patientName, hospitalName, ...need }) => (
        <Link key={rid} to={pathTo('case', { partnerId, rid })}>
          {patientName}, {groupNeeded(need)}, {hospitalName}
        </Link>
      ))}
    </Notice>
  );
}

/** Every answer is typed, in the order in which callers give them, and Enter files the case. */
export default function NewCasePage(): ReactNode {
  const { t } = useTranslation(['cases', 'request', 'common']);
  const partnerId = useParam('partnerId');
  const navigate = useNavigate();
  const form = useForm({ defaultValues: EMPTY });
  const patientName = useWatch({ control: form.control, name: 'patientName' });
  const pinCode = useWatch({ control: form.control, name: 'pinCode' });
  // Fixed at the first try, so that sending again after a lost reply is the same request.
  const firstTry = useRef<Date>(undefined);
  const first = useRef<HTMLInputElement>(null);
  useEffect(() => first.current?.focus(), []);

  const upTo =
    (max: number) =>
    (typed: string): string | undefined => {
      const number = parseWholeNumber(typed) ?? 0;
      return number >= 1 && number <= max ? undefined : t('filing.upTo', { max });
    };

  async function submit({ hours, cityName, ...values }: typeof EMPTY): Promise<void> {
    const now = (firstTry.current ??= new Date());
    const neededBy = after(now, (parseWholeNumber(hours) ?? 0) * HOUR).toISOString();
    const { rid } = await send('fileRequest', {
      ...values,
      partnerId,
      neededBy,
      idempotencyKey: now.toISOString(),
    });
    await navigate(pathTo('case', { partnerId, rid }), { replace: true });
  }

  return (
    <Page
      wide
      title={t('filing.title')}
      back={{ to: pathTo('partner', { partnerId }), label: t('title') }}
    >
      <Form form={form} onSubmit={submit}>
        <div className={classes('card', styles.filing)}>
          <TextField
            ref={first}
            name="patientName"
            label={t('filing.patient')}
            autoComplete="off"
            maxLength={MAX_LENGTH.name}
          />
          <AgeField name="patientAge" />
          <SelectField
            name="patientSex"
            label={t('common:fields.sex')}
            placeholder={t('choose')}
            options={SEXES.map((value) => ({ value, label: t(`common:sexes.${value}`) }))}
          />
          <PhoneField name="phoneNumber" landline label={t('filing.phone')} autoComplete="off" />
          <TextField
            name="bloodGroup"
            label={t('common:fields.bloodGroup')}
            placeholder="B+, O neg"
            autoComplete="off"
            check={checkWith(parseBloodGroup, 'bloodGroup')}
            onBlur={({ target: { value } }) =>
              form.setValue('bloodGroup', parseBloodGroup(value) ?? value)
            }
          />
          <SelectField
            name="bloodType"
            label={t('common:fields.component')}
            placeholder={t('choose')}
            options={COMPONENTS.map((value) => ({ value, label: t(`common:components.${value}`) }))}
          />
          <TextField
            name="bloodUnit"
            label={t('filing.units')}
            inputMode="numeric"
            autoComplete="off"
            check={upTo(MAX_CASE_UNITS)}
          />
          <TextField
            name="hours"
            label={t('filing.hours')}
            inputMode="numeric"
            autoComplete="off"
            check={upTo(NEEDED_BY.max / HOUR)}
          />
          <HospitalFields
            remote
            short
            names={{ hospital: 'hospitalName', pincode: 'pinCode', city: 'cityName' }}
          />
          <OutsideArea pinCode={pinCode} />
          <TextField
            name="ward"
            optional
            label={t('request:form.ward')}
            autoComplete="off"
            maxLength={MAX_LENGTH.name}
          />
          <div className="stack-sm">
            <CheckField name="anyGroup" label={t('request:form.anyGroup')} />
            <BombayField label={t('request:form.bombay')} hint={t('request:form.bombayHint')} />
          </div>
        </div>
        <div className="cluster">
          <SubmitButton>{t('filing.submit')}</SubmitButton>
          <p className="muted small grow">{t('filing.vouches')}</p>
        </div>
        <SameName partnerId={partnerId} name={patientName} />
      </Form>
    </Page>
  );
}
